import { DEEPEST_NESTING } from '../../pgn/syntax/parse';
import type { Comment } from '../../pgn/syntax/tree';
import { replace, type Span, type Token } from '../../text/spans';
import { problem, related, type Fix, type Problem, type Rule } from '../rule';

export const UNCLOSED_COMMENT: Rule = {
  code: 'pgn/unclosed-comment',
  level: 'error',
  explanation: 'A comment runs from `{` to the first `}`. Without its own `}` it swallows the moves after it.',
  example: '1. e4 {Best by test e5 *\n',
  exampleFile: 'pgn',
};

const UNCLOSED_VARIATION: Rule = {
  code: 'pgn/unclosed-variation',
  level: 'error',
  explanation: 'A variation runs from `(` to its `)`.',
  example: '1. e4 (1. d4 d5 *\n',
  exampleFile: 'pgn',
};

const UNMATCHED_BRACKET: Rule = {
  code: 'pgn/unmatched-bracket',
  level: 'error',
  explanation: 'A `)` or `}` stands where no variation or comment is open.',
  example: '1. e4 e5) *\n',
  exampleFile: 'pgn',
  fix: 'Removes it.',
};

const TOO_DEEP: Rule = {
  code: 'pgn/too-deep',
  level: 'error',
  explanation: `Variations nested more than ${DEEPEST_NESTING} levels deep are not read.`,
  example: `1. e4 ${'('.repeat(DEEPEST_NESTING + 1)}${')'.repeat(DEEPEST_NESTING + 1)} *\n`,
  exampleFile: 'pgn',
};

const STRAY_TEXT: Rule = {
  code: 'pgn/stray-text',
  level: 'information',
  explanation: 'Text between games is no PGN. Most programs skip it, but some take it for a game.',
  example: '1. e4 e5 1-0 White won on time\n',
  exampleFile: 'pgn',
};

const EARLY_RESULT: Rule = {
  code: 'pgn/early-result',
  level: 'warning',
  explanation: 'A result ends the game, so programs drop the moves after it or take them for another game.',
  example: '1. e4 e5 1-0 2. Nf3 *\n',
  exampleFile: 'pgn',
  fix: 'Removes that result.',
};

export const SYNTAX_RULES = [
  UNCLOSED_COMMENT,
  UNCLOSED_VARIATION,
  UNMATCHED_BRACKET,
  TOO_DEEP,
  EARLY_RESULT,
  STRAY_TEXT,
];

const brace = ({ start }: Comment): Span => ({ start: start - 1, end: start });

export const unclosedComment = (comment: Comment): Problem =>
  problem(UNCLOSED_COMMENT, brace(comment), 'This comment is never closed: it needs a "}".');

export function nestedComment(comment: Comment, inner: number): Problem {
  const message = 'This comment is not closed before the next "{": comments do not nest, and end at the first "}".';
  const next = related({ start: inner, end: inner + 1 }, 'The next "{".');
  return problem(UNCLOSED_COMMENT, brace(comment), message, { related: [next] });
}

export const unclosedVariation = (opener: Span): Problem =>
  problem(UNCLOSED_VARIATION, opener, 'This variation is never closed: it needs a ")".');

export function unmatchedBracket(closer: Token): Problem {
  const message = `This "${closer.text}" closes no ${closer.text === ')' ? 'variation' : 'comment'}.`;
  const fixes = (): Fix[] => [{ title: `Remove "${closer.text}"`, edits: [replace(closer, '')] }];
  return problem(UNMATCHED_BRACKET, closer, message, { fixes });
}

export const tooDeep = (opener: Span): Problem =>
  problem(
    TOO_DEEP,
    opener,
    `Variations are nested more than ${DEEPEST_NESTING} levels deep; the deeper ones are not read.`,
  );

export function earlyResult(text: string, result: Token): Problem {
  const span = { start: result.start, end: result.end + (text[result.end] === ' ' ? 1 : 0) };
  const fixes = (): Fix[] => [{ title: `Remove "${result.text}"`, edits: [replace(span, '')] }];
  return problem(EARLY_RESULT, result, `The result ${result.text} ends the game, but its moves go on.`, { fixes });
}

export const textBetweenGames = (span: Span): Problem =>
  problem(STRAY_TEXT, span, 'This text belongs to no game. As a comment it would stand between "{" and "}".');
