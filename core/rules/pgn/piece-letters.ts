import type { Game, MoveNode } from '../../pgn/game';
import { survivesTranslation } from '../../pgn/game-notation';
import { ENGLISH, isForeign, type Notation } from '../../pgn/languages';
import { plainMove } from '../../pgn/notation';
import type { ReplayLog } from '../../pgn/replay-log';
import { inEnglish, translated, translationOf } from '../../pgn/translate';
import type { Edit } from '../../text/spans';
import { list } from '../../text/wording';
import { problem, type Fix, type Problem, type Rule } from '../rule';

/** Rules about the language of a game's piece letters. */

const FOREIGN_LETTERS: Rule = {
  code: 'pgn/foreign-letters',
  level: 'error',
  explanation:
    'A game in a `.pgn` file has the piece letters of another language, and programs read only the English ones. In Markdown it is right.',
  example: '1. e4 e5 2. Sf3 Sc6 3. Lb5 *\n',
  exampleFile: 'pgn',
  fix: 'Writes every move of the game with English letters.',
};

const AMBIGUOUS_LETTERS: Rule = {
  code: 'pgn/ambiguous-letters',
  level: 'information',
  explanation: 'The moves can be played in two languages that give a letter to different pieces.',
  example: '1. Pf3 Pf6 *\n',
  exampleFile: 'pgn',
  fix: 'Names one of the languages.',
};

export const PIECE_LETTER_RULES = [FOREIGN_LETTERS, AMBIGUOUS_LETTERS];

const meaningIn = (notation: Notation, { text }: MoveNode): string => plainMove(inEnglish(text, notation));

/** The first move that the languages read differently, with a sentence that says how. */
function disagreement({ moves, language }: Game): { node: MoveNode; sentence: string } | undefined {
  const { notation, rivals } = language;
  const node = moves.find((move) => rivals.some((rival) => meaningIn(rival, move) !== meaningIn(notation, move)));
  if (!node) return undefined;
  const meanings = [notation, ...rivals].map((each) => `${meaningIn(each, node)} in ${each.name}`);
  return { node, sentence: `${node.text} means ${list(meanings)}, and the moves can be played either way.` };
}

const namesOf = (notations: readonly Notation[]): string =>
  list(
    notations.map(({ name }) => name),
    'or',
  );

/** Returns the edits that declare the language of one game's moves, or no edits if it cannot be declared there. */
type Naming = (notation: Notation) => Edit[];

/** Only the writer knows the language, so these fixes are never applied in bulk. */
const namingFixes = (notations: readonly Notation[], naming: Naming): Fix[] =>
  notations
    .map((each) => ({ title: `Read the moves as ${each.name}`, edits: naming(each), isNeverInBulk: true }))
    .filter(({ edits }) => edits.length > 0);

/**
 * Extends the problem of a failed move with advice and fixes that declare a language. `fitting` holds the languages in
 * which the whole game could be played.
 */
export function offeringLanguages(found: Problem, fitting: readonly Notation[], naming: Naming = () => []): Problem {
  if (fitting.length === 0) return found;
  const offer = `If the letters are ${namesOf(fitting)}, name the language, as with the comment "fen-notation: ${fitting[0].code}".`;
  const fixes = (most?: number): Fix[] => [...(found.fixes?.(most) ?? []), ...namingFixes(fitting, naming)];
  return { ...found, message: `${found.message} ${offer}`, fixes };
}

function foreignLetters(game: Game, log: ReplayLog): Problem | undefined {
  const { notation, alike, rivals, isCertain, clues } = game.language;
  const foreign = game.moves.filter(({ text }) => inEnglish(text, notation) !== text);
  if (foreign.length === 0) return undefined;
  const doubt = disagreement(game);
  const [first] = foreign;
  const message = doubt
    ? `Programs read only English piece letters in PGN. ${doubt.sentence}`
    : `This game has ${namesOf(alike)} piece letters. Programs read only English ones in PGN, where ${first.text} is ${translated(first.text, notation, ENGLISH)}.`;
  // A single move with a foreign letter may be a typing slip, so converting it is safe only if the language is named.
  const safe = isCertain && log.failures.length === 0 && (foreign.length > 1 || clues.named !== undefined);
  const fixes = (): Fix[] =>
    [notation, ...rivals]
      .filter((from) => survivesTranslation(game, from, ENGLISH))
      .map((from) => ({
        title: `Convert the game${doubt ? ` from ${from.name}` : ''} to English letters`,
        edits: translationOf(game.syntax, from, ENGLISH),
        safe,
      }));
  return problem(FOREIGN_LETTERS, doubt?.node ?? first, message, { fixes });
}

export function checkPieceLetters(game: Game, log: ReplayLog, naming: Naming): Problem | undefined {
  const { notation, rivals, clues } = game.language;
  if (isForeign(notation) && !clues.isInMarkdown) return foreignLetters(game, log);
  const doubt = rivals.length > 0 ? disagreement(game) : undefined;
  if (!doubt) return undefined;
  const fixes = (): Fix[] => namingFixes([notation, ...rivals], naming);
  const message = `${doubt.sentence} They are read as ${notation.name} until you name the language.`;
  return problem(AMBIGUOUS_LETTERS, doubt.node, message, { fixes });
}
