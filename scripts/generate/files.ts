import { readFileSync } from 'node:fs';
import { format, resolveConfig } from 'prettier';
import { VARIANTS } from '../../core/chess';
import { NOTATIONS } from '../../core/pgn';
import { GROUPS, RULES, SETTABLE_LEVELS } from '../../core/rules';
import { optionReference, type Manifest } from './options';
import { ruleReference } from './reference';

const level = (description: string): object => ({ type: 'string', enum: SETTABLE_LEVELS, description });

const RULES_SCHEMA = {
  type: 'object',
  description: 'The level of a rule or of a group of rules. A code wins over its group.',
  properties: Object.fromEntries([
    ...GROUPS.map((group) => [group, level(`Every rule of the group ${group}.`)]),
    ...RULES.map((rule) => [
      rule.code,
      level(`${rule.explanation} Default: ${rule.isOffByDefault ? 'off' : rule.level}.`),
    ]),
  ]),
  additionalProperties: false,
};

const VARIANT_SCHEMA = {
  type: 'string',
  description: 'The variant of positions that name none.',
  enum: VARIANTS.map(({ id }) => id),
};

const NOTATION_SCHEMA = {
  type: 'string',
  description: 'The language of the piece letters in moves.',
  enum: ['auto', ...NOTATIONS.map(({ code }) => code)],
  enumDescriptions: [
    'Each game is read in the language in which it can be played.',
    ...NOTATIONS.map(({ name, letters }) => `${name}: ${[...letters.values()].join(' ')}`),
  ],
};

const CONFIG_SCHEMA = {
  $schema: 'http://json-schema.org/draft-07/schema#',
  title: 'Settings of the FEN checker, for editor and command line alike',
  type: 'object',
  allowComments: true,
  allowTrailingCommas: true,
  properties: {
    $schema: { type: 'string' },
    rules: RULES_SCHEMA,
    variant: VARIANT_SCHEMA,
    notation: NOTATION_SCHEMA,
    ignore: {
      type: 'array',
      items: { type: 'string' },
      description: 'Paths that are not checked, written as in .gitignore and relative to this file.',
    },
    include: {
      type: 'array',
      items: { type: 'string' },
      description: 'Further files to check, such as tables, JSON or source code, written like those under "ignore".',
    },
    overrides: {
      type: 'array',
      description: 'The variant, notation and rules of some files. A later entry wins.',
      items: {
        type: 'object',
        required: ['files'],
        properties: {
          files: {
            type: 'array',
            items: { type: 'string' },
            description: 'Patterns, written like those under "ignore".',
          },
          rules: { $ref: '#/properties/rules' },
          variant: { $ref: '#/properties/variant' },
          notation: { $ref: '#/properties/notation' },
        },
        additionalProperties: false,
      },
    },
  },
  additionalProperties: false,
};

function manifest(): Manifest {
  const json = JSON.parse(readFileSync('package.json', 'utf8'));
  const { properties } = json.contributes.configuration;
  properties['fen.rules'] = { scope: 'resource', default: {}, ...RULES_SCHEMA };
  const enumDescriptions = VARIANTS.map(({ title }) => title);
  properties['fen.variant'] = { scope: 'resource', default: 'standard', ...VARIANT_SCHEMA, enumDescriptions };
  properties['fen.notation'] = { scope: 'resource', default: 'auto', ...NOTATION_SCHEMA };
  return json;
}

/** What the rules, variants and notations declare, as the text of each file that repeats it. */
export async function generatedFiles(): Promise<Map<string, string>> {
  const json = manifest();
  const files = new Map([
    ['docs/reference/rules.md', ruleReference()],
    ['docs/reference/options.md', optionReference(json, CONFIG_SCHEMA.properties)],
    ['schemas/fenrc.schema.json', JSON.stringify(CONFIG_SCHEMA)],
    ['package.json', JSON.stringify(json)],
  ]);
  for (const [filepath, text] of files)
    files.set(filepath, await format(text, { ...(await resolveConfig(filepath)), filepath }));
  return files;
}
