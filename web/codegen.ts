import type { CodegenConfig } from '@graphql-codegen/cli';

const typedOperations = (application: string) => ({
  documents: [`src/${application}/**/*.{ts,tsx}`, `!src/${application}/gql/**`],
  preset: 'client' as const,
  presetConfig: { fragmentMasking: false },
  config: {
    documentMode: 'string',
    enumsAsTypes: true,
    useTypeImports: true,
    strictScalars: true,
    scalars: { DateTime: 'string', Date: 'string', Decimal: 'string' },
  },
});

export default {
  schema: '../graph/schema/*.graphqls',
  generates: { 'src/admin/gql/': typedOperations('admin'), 'src/shop/gql/': typedOperations('shop') },
} satisfies CodegenConfig;
