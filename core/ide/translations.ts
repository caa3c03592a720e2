import { namingEdits } from '../document/analyse/name-notation';
import type { AnalysedBlock, LiveDocument } from '../document/driver/live-document';
import { fileLanguageAfter } from '../document/driver/other-readings';
import { isListBesideFen, type Game } from '../pgn/game';
import { survivesTranslation } from '../pgn/game-notation';
import { FIGURINE, NOTATIONS, type Notation } from '../pgn/languages';
import { translated, translationOf, moveWordsOf } from '../pgn/translate';
import type { Edit } from '../text/spans';
import { list } from '../text/wording';
import type { MoveRefactoring } from './move-refactoring';

const CHANGES_OTHERS =
  'These letters would change how other moves in this file are read. Name their language first, with "fen-notation".';

const lettersOf = ({ letters }: Notation): string => [...letters.values()].join(' ');

/** "German, Swedish, Danish or Norwegian letters (K D T L S)" */
function titleOf(notation: Notation): string {
  const names = NOTATIONS.filter((other) => lettersOf(other) === lettersOf(notation)).map(({ name }) => name);
  return `${notation === FIGURINE ? 'figurines' : `${list(names, 'or')} letters`} (${lettersOf(notation)})`;
}

/** Languages with the same letters share one entry. */
const TARGETS = [...NOTATIONS, FIGURINE].filter(
  (notation, _, all) => notation === all.find((other) => lettersOf(other) === lettersOf(notation)),
);

/** Whether a game in Markdown goes on from moves above it, or moves below it may go on from it. */
function sharesLine(document: LiveDocument, { index }: AnalysedBlock, game: Game): boolean {
  if (game.continues?.after || game.moves.length === 0) return true;
  document.blocks.splitTo(Infinity);
  const later = document.blocks.all.slice(index).map((block) => document.analysisOf(block));
  const stories = later.flatMap(({ stories: told }) => told.map(({ story }) => story));
  const own = stories.filter(({ runEnds }) => runEnds?.item.written?.run.game === game);
  // Moves after the game that fit no position count as its own, since a translation of the game might make them fit.
  return (
    own.some(({ lost }) => lost) || later.some(({ games }) => games.some(({ continues }) => continues?.moves === game))
  );
}

/**
 * Completes the edits that translate a game in a fence, by adding a `notation` key if the new letters need one. The
 * result is undefined if other games of the file would be read differently even with that key.
 */
function inFence(
  document: LiveDocument,
  { block, analysis, context }: AnalysedBlock,
  game: Game,
  target: Notation,
  edits: Edit[],
): Edit[] | undefined {
  const { notation, clues } = game.language;
  const cluesAfter = { ...clues, ofFile: fileLanguageAfter(document.blocks, block, edits) };
  if (survivesTranslation(game, notation, target, cluesAfter) && document.keepsOtherReadings(block, edits))
    return edits;
  const naming = namingEdits(analysis, game, target, context);
  const named = [...naming, ...edits];
  return naming.length > 0 && document.keepsOtherReadings(block, named) ? named : undefined;
}

/**
 * The refactorings that rewrite a game with each other set of piece letters. A line of play must keep one language, so
 * none are offered for a game that is only a part of a longer line.
 */
export function translationsOf(document: LiveDocument, place: AnalysedBlock, game: Game): MoveRefactoring[] {
  const { notation, rivals, clues } = game.language;
  if (!game.isReplayed || rivals.length > 0 || isListBesideFen(game) || game.text === '' || game.isInProse) return [];
  if (clues.isInMarkdown && sharesLine(document, place, game)) return [];
  const words = [...new Set(moveWordsOf(game.syntax).map(({ text }) => text))];
  const changing = TARGETS.filter((target) => words.some((word) => translated(word, notation, target) !== word));
  return changing.map((target) => ({
    title: `Write the moves with ${titleOf(target)}`,
    edits() {
      const own = translationOf(game.syntax, notation, target);
      const edits = clues.isInMarkdown ? inFence(document, place, game, target, own) : own;
      return edits?.map((edit) => place.lines.toTextEdit(edit)) ?? { refusal: CHANGES_OTHERS };
    },
  }));
}
