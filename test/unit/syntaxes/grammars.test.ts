import assert from 'node:assert/strict';
import { readFileSync, readdirSync } from 'node:fs';
import { OnigScanner, OnigString, loadWASM } from 'vscode-oniguruma';
import { INITIAL, Registry, parseRawGrammar, type IRawGrammar } from 'vscode-textmate';

/** As much of a Markdown grammar as an injection meets: quotes, and fences in other languages. */
const MARKDOWN = {
  scopeName: 'text.html.markdown',
  patterns: [
    { name: 'markup.quote.markdown', begin: '(^|\\G)> ?', while: '(^|\\G)> ?', patterns: [{ include: '$self' }] },
    { name: 'markup.fenced_code.block.markdown', begin: '(^|\\G)(`{3,})', end: '(^|\\G)\\2\\s*$' },
  ],
};

const sources = readdirSync('syntaxes')
  .filter((name) => name.endsWith('.tmLanguage.json'))
  .map((name) => readFileSync(`syntaxes/${name}`, 'utf8'));
const grammars: IRawGrammar[] = [...sources, JSON.stringify(MARKDOWN)].map((json) => parseRawGrammar(json, 'a.json'));

const registry = new Registry({
  onigLib: loadWASM(readFileSync('node_modules/vscode-oniguruma/release/onig.wasm')).then(() => ({
    createOnigScanner: (patterns) => new OnigScanner(patterns),
    createOnigString: (text) => new OnigString(text),
  })),
  loadGrammar: async (scope) => grammars.find(({ scopeName }) => scopeName === scope),
  getInjections: (scope) => (scope === MARKDOWN.scopeName ? ['markdown.fen.codeblock'] : []),
});

/** For each part of a scope's name, all the text that has such a scope; `|` stands between its runs. */
async function assertScopes(scopeName: string, text: string, expected: Record<string, string>) {
  const grammar = (await registry.loadGrammar(scopeName))!;
  let state = INITIAL;
  const tokens = text.split('\n').flatMap((line) => {
    const result = grammar.tokenizeLine(line, state);
    state = result.ruleStack;
    const words = result.tokens.map(({ startIndex, endIndex, scopes }) => ({
      text: line.slice(startIndex, endIndex),
      scopes,
    }));
    return [...words, { text: '', scopes: [] }];
  });
  const textOf = (part: string) =>
    tokens
      .map(({ text, scopes }) => (scopes.some((scope) => `.${scope}.`.includes(`.${part}.`)) ? text : '|'))
      .join('')
      .split('|')
      .filter(Boolean)
      .join('|');
  assert.deepEqual(Object.fromEntries(Object.keys(expected).map((part) => [part, textOf(part)])), expected);
}

const BOARD = 'r3k3/8/8/8/4P3/8/8/4K2R';

describe('the FEN grammar', () => {
  const fen = (text: string, expected: Record<string, string>) => assertScopes('source.fen', text, expected);

  it('tells the fields and the two armies apart', () =>
    fen(`${BOARD} b Kq e3 0 12`, {
      white: 'P|K|R',
      black: 'r|k',
      empty: '3|3|8|8|8|4|3|8|8|4|2',
      side: 'b',
      castling: 'Kq',
      'en-passant': 'e3',
      halfmove: '0',
      fullmove: '12',
    }));

  it('keeps the other fields after a slip', () => fen('8/9/k x KZ e9 0 12', { black: 'k', fullmove: '12' }));

  it('reads operations and perft counts', () =>
    fen(`${BOARD} w - - bm e5 Rh8+; id "a; #1"; ce -20;\n${BOARD} w - - 0 1 ;D1 20 ;D2 400`, {
      opcode: 'bm|id|ce|D1|D2',
      string: '"a; #1"',
      'variable.other.operand': 'e5|Rh8+',
      'numeric.operand': '-20|20|400',
      comment: '',
    }));

  it('reads comments', () =>
    fen(`# a/b\n${BOARD} w - - 0 1 # c\n${BOARD} w - - bm Rh8#; a quiet line\n; d`, {
      comment: '# a/b|# c| a quiet line|; d',
    }));

  it('reads variant extras', () =>
    fen('k7/8/8/8/8/8/8/KQ~6[Nb] w - - 3+2 0 1\n8/8 w - - 5 6 +1+0', {
      promoted: '~',
      pocket: '[|]',
      white: 'KQ|N',
      checks: '3+2|+1+0',
      fullmove: '1|6',
    }));

  it('reads a UCI command', () =>
    fen(`position fen ${BOARD} w - - 0 1 moves e4e5`, { uci: 'position fen|moves', side: 'w', operand: 'e4e5' }));
});

describe('the PGN grammar', () => {
  const pgn = (text: string, expected: Record<string, string>) => assertScopes('source.pgn', text, expected);

  it('embeds FEN in its tags only', () =>
    pgn(`[Event "a/b \\"c\\""]\n[FEN "${BOARD}[Q] b Kq - 0 12"]`, {
      'entity.name.tag': 'Event|FEN',
      embedded: `${BOARD}[Q] b Kq - 0 12`,
      castling: 'Kq',
      string: '"a/b \\"c\\""|"|"',
    }));

  it('reads movetext', () =>
    pgn('1.e4!? $5 (1. 0-0 N@f3) 1... exd8=Q+ 2. O-O-O +- 1/2-1/2', {
      'move-number': '1.|1.|1...|2.',
      move: 'e4|0-0|N@f3|exd8=Q+|O-O-O',
      annotation: '!?|$5|+-',
      variation: '(|)',
      result: '1/2-1/2',
    }));

  it('finds FENs and commands in comments', () =>
    pgn(`% e4\n{ ${BOARD} w - is a/b\n[%clk 0:01] } e5 ; ${BOARD} b`, {
      side: 'w|b',
      'en-passant': '',
      'keyword.other.command': '%clk',
      move: 'e5',
    }));

  it('ends an unclosed comment at the next game', () => pgn('e4 { e5\n[Event "b"]\nd4', { move: 'e4|d4' }));
});

describe('the Markdown injection', () => {
  const markdown = (text: string, expected: Record<string, string>) => assertScopes(MARKDOWN.scopeName, text, expected);

  it('embeds a fen fence with its keys', () =>
    markdown(`\`\`\`fen\nfen: ${BOARD} b\n\ncaption: a/b w\n${BOARD} w\n\`\`\`\n${BOARD} b`, {
      key: 'fen|caption',
      side: 'b|w',
      'meta.embedded.block.fen': `fen: ${BOARD} b|caption: a/b w|${BOARD} w`,
    }));

  it('ends a pgn fence in a quote, though a comment is open', () =>
    markdown('> ~~~PGN title\n> 1. e4 { a\n> ~~~\n> d4', { 'meta.embedded.block.pgn': '1. e4 { a', move: 'e4' }));

  it('leaves other fences alone', () =>
    markdown('```fennel\n8/8 w\n```\n````md\n```fen\n8/8 w\n```\n````', { embedded: '' }));
});
