import js from '@eslint/js';
import hooks from 'eslint-plugin-react-hooks';
import { defineConfig, globalIgnores } from 'eslint/config';
import typescript from 'typescript-eslint';

export default defineConfig(
  globalIgnores(['dist', 'playground/vendor', 'src/*/gql']),
  js.configs.recommended,
  typescript.configs.strict,
  // tsc finds undefined names, and knows the browser's.
  { files: ['playground/*.js'], rules: { 'no-undef': 'off' } },
  { plugins: { 'react-hooks': hooks }, rules: { 'react-hooks/rules-of-hooks': 'error', 'react-hooks/exhaustive-deps': 'error' } },
);
