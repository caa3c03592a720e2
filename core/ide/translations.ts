import type { Analysis } from '../document/analyse/analysis';
import { namingEdits } from '../document/analyse/name-notation';
import { survivesTranslation } from '../pgn/choose-notation';
import { isListBesideFen, type Game } from '../pgn/game';
import { FIGURINE, NOTATIONS, type Notation } from '../pgn/languages';
import { translationOf } from '../pgn/translate';
import type { Fix } from '../rules/rule';
import { list } from '../text/wording';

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

/** Rewrites a game with each other set of piece letters. A fence that would then be misread gets a `notation` key. */
export function translationsOf(analysis: Analysis, game: Game): Fix[] {
  const { notation, rivals, clues } = game.reading;
  if (!game.isReplayed || rivals.length > 0 || isListBesideFen(game) || game.text === '' || game.isInProse) return [];
  return TARGETS.flatMap((target) => {
    const edits = translationOf(game, notation, target);
    if (edits.length === 0) return [];
    const needsName = clues.isFence && !survivesTranslation(game, notation, target);
    const naming = needsName ? namingEdits(analysis, game, target) : [];
    return { title: `Write the moves with ${titleOf(target)}`, edits: [...naming, ...edits] };
  });
}
