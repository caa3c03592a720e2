import { distance } from 'fastest-levenshtein';
import { START_PLACEMENT } from '../chess/board';
import { tokenAt, type Token } from '../text/spans';
import { quote, similarWords } from '../text/wording';
import { problem, type Problem, type Rule } from './rule';
import { changeTo } from './shared';

const UNKNOWN_CODE: Rule = {
  code: 'file/unknown-code',
  level: 'information',
  explanation: 'A `fen-ignore` comment names a code that no rule has, so it silences nothing.',
  example: `# fen-ignore-next-line side/invalidd\n${START_PLACEMENT} w KQkq - 0 1`,
  fix: 'Writes the code that it resembles.',
};

export const DIRECTIVE_RULES = [UNKNOWN_CODE];

/**
 * A name needs this many characters before a word that differs from it by one letter counts as a misspelling. Otherwise
 * "fine" and "wide" would be taken for the groups "file" and "side".
 */
const SHORTEST_MISSPELT = 6;
const SHORTEST_TWICE_MISSPELT = 10;
/** English words that would otherwise pass for a misspelt group. */
const NEAR_WORDS = /^(?:casting|castlings|records?|placements?|replacement|reachable|unteachable)$/;

const lastPartOf = (name: string): string => name.slice(name.indexOf('/') + 1);
const sortedLetters = (word: string): string => [...word].sort().join('');

function isSlipFor(word: string, name: string): boolean {
  if (sortedLetters(word) === sortedLetters(name) && distance(word, name) <= 2) return true;
  return name.length >= SHORTEST_MISSPELT && distance(word, name) <= (name.length >= SHORTEST_TWICE_MISSPELT ? 2 : 1);
}

/** The groups and codes that a word may be a slip for. A code matches by its part after "/", if that has a hyphen. */
function namesLike(word: string, known: readonly string[]): string[] {
  const lower = word.toLowerCase().replaceAll('_', '-');
  return known.filter(
    (name) => (!name.includes('/') || lastPartOf(name).includes('-')) && isSlipFor(lower, lastPartOf(name)),
  );
}

/** "Castling" on its own is a code in the wrong case, but "Castling rights are wrong on purpose" is a reason. */
function looksLikeCode(word: string, beginsSentence: boolean, known: readonly string[]): boolean {
  if (word.includes('/') || known.includes(word)) return true;
  // As in "rule=castling" or "castling.no-king-or-rook".
  const afterSign = /\w[:.=]([\w-]+)$/.exec(word)?.[1];
  if (afterSign) return namesLike(afterSign, known).length > 0;
  const lower = word.toLowerCase();
  const isOrdinary = known.includes(lower) || NEAR_WORDS.test(lower) || word.length < SHORTEST_MISSPELT;
  return !(beginsSentence && isOrdinary) && namesLike(word, known).length > 0;
}

/** The codes and groups that an ignore comment names, right or wrong. Other words give the reason, and end the list. */
export function codesIn({ start, text }: Token, known: readonly string[]): Token[] {
  const codes: Token[] = [];
  for (const { 0: word, index } of text.matchAll(/[^\s,[\]]+/g)) {
    // A colon ends the list. A short word before it, as in "file: from a book", belongs to the reason.
    if (word.endsWith(':')) {
      const name = word.slice(0, -1);
      const isCode = name.length >= SHORTEST_MISSPELT && looksLikeCode(name, true, known);
      return isCode ? [...codes, tokenAt(start + index, name)] : codes;
    }
    const quoted = /^["'`(](.+)["'`)]$/.exec(word)?.[1];
    if (quoted && looksLikeCode(quoted, false, known)) {
      codes.push(tokenAt(start + index + 1, quoted));
      continue;
    }
    const next = /^\s+(\p{L}\S*)/u.exec(text.slice(index + word.length))?.[1];
    const beginsSentence = next !== undefined && !looksLikeCode(next, false, known);
    if (!looksLikeCode(word, beginsSentence, known)) break;
    codes.push(tokenAt(start + index, word));
  }
  return codes;
}

export function unknownCode(code: Token, known: readonly string[]): Problem {
  const alike = namesLike(code.text, known);
  const meant = alike.length > 0 ? alike : similarWords(code.text, known);
  return problem(UNKNOWN_CODE, code, `No rule has the code ${quote(code.text)}, so it silences nothing.`, {
    fixes: () => meant.map((name) => changeTo(code, name)),
  });
}
