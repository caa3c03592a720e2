import type { Rule } from '../rule';

/** The same four rules hold for claims in EPD and tables, and for those in games and captions. */

const IN_TWO = 'kbK5/pp6/1P6/8/8/8/8/R7 w - -';
const IN_ONE = '6k1/5ppp/8/8/8/8/8/KR6 w - -';
const TWO_WAYS = '6k1/5ppp/8/8/8/8/8/KR1R4 w - -';

type Example = [fen: string, moves: number, key: string];

function rulesIn(
  group: 'epd' | 'pgn',
  where: string,
  exampleOf: (...example: Example) => string,
): Record<'falseMate' | 'wrongKey' | 'shorterMate' | 'secondKey', Rule> {
  const rule = (name: string, level: Rule['level'], explanation: string, example: Example, fix?: string): Rule => ({
    code: `${group}/${name}`,
    level,
    explanation: `${explanation} ${where}`,
    example: exampleOf(...example),
    exampleFile: group,
    fix,
  });
  const repairs = 'the positions one slip away in which the claim holds';
  return {
    falseMate: rule(
      'false-mate',
      'warning',
      'There is no forced mate in the claimed number of moves.',
      [IN_TWO, 1, ''],
      `Offers ${repairs}.`,
    ),
    wrongKey: rule(
      'wrong-key',
      'warning',
      'The given first move does not mate in the claimed number of moves, but another does.',
      [IN_TWO, 2, 'Ra2'],
      `Offers the key that works with its line, and ${repairs}.`,
    ),
    shorterMate: rule('shorter-mate', 'information', 'There is a mate in fewer moves than are claimed.', [
      IN_ONE,
      2,
      '',
    ]),
    secondKey: rule(
      'second-key',
      'hint',
      'Another first move than the given ones mates in the claimed number of moves too.',
      [TWO_WAYS, 1, 'Rb8#'],
    ),
  };
}

export const MATE_RULES = {
  epd: rulesIn(
    'epd',
    'The claim is `dm`, `bm #2`, or in a row of a table.',
    (fen, moves, key) => `${fen} dm ${moves};${key && ` bm ${key};`}`,
  ),
  pgn: rulesIn(
    'pgn',
    "The claim is in a tag, in a game's first comment or in a diagram's caption.",
    (fen, moves, key) => `[Stipulation "#${moves}"]\n[SetUp "1"]\n[FEN "${fen} 0 1"]\n\n${key && `1. ${key} `}*\n`,
  ),
};

export const STATED_TURN: Rule = {
  code: 'side/stated-otherwise',
  level: 'warning',
  explanation: 'A tag, a first comment, a caption or a cell gives the move to the other side than the FEN does.',
  example: `[Black "Black to move"]\n[SetUp "1"]\n[FEN "${IN_ONE} 0 1"]\n\n*\n`,
  exampleFile: 'pgn',
  fix: "Changes the FEN's side to move.",
};

export const CLAIMED_MATE_RULES = [...Object.values(MATE_RULES.epd), ...Object.values(MATE_RULES.pgn), STATED_TURN];
