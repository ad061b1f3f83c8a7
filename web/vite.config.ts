import { defineConfig } from 'vite';

const shop = 'http://127.0.0.1:8080';
const served = ['/uploads', '/exports', '/images', '/demo'];

// The mode names the application. Each is built alone, so a shopper downloads none of the console.
export default defineConfig(({ mode }) => ({
  root: `src/${mode}`,
  base: mode === 'admin' ? '/admin/' : '/',
  build: {
    outDir: `../../dist/${mode}`,
    emptyOutDir: true,
    license: { fileName: 'licenses.txt' },
    reportCompressedSize: false,
    chunkSizeWarningLimit: 1500,
    // Libraries change less often than screens, so they stay in browsers' caches and once in git.
    rolldownOptions: {
      output: { codeSplitting: { groups: [{ name: 'libraries', test: /node_modules/ }] } },
      // "use client" means nothing without server rendering.
      checks: { moduleLevelDirective: false },
    },
  },
  server: {
    proxy: { '/graphql': { target: shop, ws: true }, ...Object.fromEntries(served.map((path) => [path, shop])) },
  },
}));
