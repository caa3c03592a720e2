import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import { builtinModules } from 'node:module';
import tseslint from 'typescript-eslint';

const NODE = ['node:*', ...builtinModules.map((name) => `/${name}`)];

const forbidding = (message, group) => ({ 'no-restricted-imports': ['error', { patterns: [{ group, message }] }] });

export default defineConfig(
  { ignores: ['dist', 'out', '.tools', '.vscode-test'] },
  js.configs.recommended,
  tseslint.configs.strict,
  {
    files: ['{core,protocol,server,cli,client,scripts}/**/*.ts'],
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      eqeqeq: 'error',
    },
  },
  {
    files: ['core/**/*.ts'],
    rules: {
      ...forbidding('The core is pure.', [...NODE, 'vscode', 'vscode-*', '**/server/**', '**/client/**']),
      'no-restricted-globals': ['error', 'process', 'Buffer', 'window', 'document', 'require', 'fetch'],
    },
  },
  { files: ['server/**/*.ts'], rules: forbidding('The server runs in any editor.', ['vscode', '**/client/**']) },
  { files: ['client/**/*.ts'], rules: forbidding('The client talks to the server by messages.', ['**/server/**']) },
  { files: ['client/webview/**/*.ts'], rules: forbidding('This runs in a page.', [...NODE, 'vscode', '**/server/**']) },
  { files: ['test/**/*.ts'], rules: { '@typescript-eslint/no-non-null-assertion': 'off' } },
);
