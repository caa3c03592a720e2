import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import { builtinModules } from 'node:module';
import tseslint from 'typescript-eslint';

/** Each layer of the core imports only from those before it. */
const LAYERS = [
  'text',
  'chess',
  'fen',
  'pgn',
  'retro',
  'mate',
  'rules',
  'repair',
  'document',
  'draw',
  'publish',
  'ide',
];

const folder = (...names) => `^(?:\\.\\./)+(?:${names.join('|')})(?:/|$)`;

const NODE = { regex: `^(?:node:.*|${builtinModules.join('|')})$`, message: 'This runs without Node.' };
const EDITOR = { regex: '^vscode$', message: 'This runs without VS Code.' };
const PROTOCOL = { regex: '^vscode-', message: 'The core knows no protocol.' };
const CORE_FILE = { regex: `/core/(?:${LAYERS.join('|')})/(?!.*\\.json$)`, message: "Import the layer's entry file." };
const notFrom = (...names) => ({ regex: folder(...names), message: 'See the import order in docs/architecture.md.' });

const forbidding = (files, ...patterns) => ({ files, rules: { 'no-restricted-imports': ['error', { patterns }] } });
const withoutGlobals = (files, ...names) => ({ files, rules: { 'no-restricted-globals': ['error', ...names] } });

const PROGRAMS = ['server', 'cli', 'client'];
const PURE = [NODE, EDITOR, PROTOCOL, notFrom('protocol', 'workspace', ...PROGRAMS)];
const PLATFORM = [
  'process',
  'Buffer',
  'window',
  'document',
  'require',
  'fetch',
  'setImmediate',
  'setInterval',
  'setTimeout',
];

export default defineConfig(
  { ignores: ['dist', 'out', '.tools', '.vscode-test'] },
  js.configs.recommended,
  tseslint.configs.strict,
  {
    files: ['{core,protocol,workspace,server,cli,client,scripts}/**/*.ts'],
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      eqeqeq: 'error',
    },
  },
  forbidding(['core/*.ts'], ...PURE),
  LAYERS.map((layer, index) => {
    const later = [...LAYERS.slice(index + 1), 'index', 'markdown-it'];
    return forbidding([`core/${layer}/**/*.ts`], ...PURE, notFrom(...later));
  }),
  forbidding(['protocol/**/*.ts'], NODE, EDITOR, CORE_FILE, notFrom('workspace', ...PROGRAMS)),
  forbidding(['workspace/*.ts'], NODE, EDITOR, CORE_FILE, notFrom(...PROGRAMS), { regex: '/disk/' }),
  forbidding(['workspace/disk/*.ts'], EDITOR, CORE_FILE, notFrom(...PROGRAMS)),
  forbidding(['server/**/*.ts'], NODE, EDITOR, CORE_FILE, notFrom('workspace/disk', 'cli', 'client')),
  forbidding(['server/hosts/node.ts'], EDITOR, CORE_FILE, notFrom('cli', 'client')),
  forbidding(['cli/**/*.ts'], EDITOR, CORE_FILE, notFrom('server', 'client')),
  forbidding(['client/**/*.ts'], NODE, CORE_FILE, notFrom('workspace/disk', 'server', 'cli')),
  forbidding(['client/extension.ts', 'client/hosts/node.ts'], CORE_FILE, notFrom('server', 'cli')),
  forbidding(['client/webview/**/*.ts'], NODE, EDITOR, CORE_FILE, notFrom('workspace', 'server', 'cli')),
  forbidding(['{test,scripts}/**/*.ts'], CORE_FILE),
  {
    ...withoutGlobals(['{core,protocol,server}/**/*.ts', 'workspace/*.ts'], ...PLATFORM),
    ignores: ['server/main.ts', 'server/hosts/*'],
  },
  { ...withoutGlobals(['client/**/*.ts'], 'process', 'Buffer'), ignores: ['client/hosts/node.ts'] },
  { files: ['server/main.ts', 'client/bundle.ts'], rules: { '@typescript-eslint/no-require-imports': 'off' } },
  { files: ['test/**/*.ts'], rules: { '@typescript-eslint/no-non-null-assertion': 'off' } },
);
