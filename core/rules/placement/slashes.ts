import { START_PLACEMENT } from '../../chess/board';
import type { BadSlash, Cell, Rank } from '../../fen/types';
import { insert, replace, type Span } from '../../text/spans';
import { problem, type Problem, type Rule } from '../rule';
import { quotedWithLookAlike } from '../shared';

export const SLASH: Rule = {
  code: 'placement/slash',
  level: 'error',
  explanation: 'One plain slash stands between two ranks, and nowhere else.',
  example: `${START_PLACEMENT}/ w KQkq - 0 1`,
  fix: 'Writes plain slashes where they belong.',
  hasRepairs: true,
};

function whatIsWrong({ text, wanted }: BadSlash): string {
  if (!wanted) return 'This slash is one too many: slashes stand only between ranks.';
  if (/^\s*\/\s*$/.test(text)) return 'No space belongs beside a slash: it would end the placement.';
  return `Ranks are separated by a plain slash, not by ${quotedWithLookAlike(text)}.`;
}

export function badSlashes(slashes: BadSlash[], placement: Span): Problem {
  const [first] = slashes;
  const last = slashes[slashes.length - 1];
  const edits = slashes.map((slash) => replace(slash, slash.wanted));
  const mayBePocket = last.end === placement.end && !last.wanted;
  const fixes = [{ title: first.wanted ? 'Write plain slashes' : 'Remove the slash', edits, safe: !mayBePocket }];
  if (!mayBePocket || first !== last) return problem(SLASH, first, whatIsWrong(first), { fixes: () => fixes });
  const asPocket = { title: 'Write an empty Crazyhouse pocket: []', edits: [replace(last, '[]')] };
  const message = `${whatIsWrong(first)} If it is an empty Crazyhouse pocket, write [] or name the variant.`;
  return problem(SLASH, first, message, { fixes: () => [...fixes, asPocket] });
}

function lostSlashes(ranks: Rank[], wide: Rank): Problem | undefined {
  const cuts = ranks.flatMap(({ cells, width }) =>
    width % 8
      ? []
      : cells.filter((cell) => cell.file > 0 && cell.file % 8 === 0).map(({ start }) => insert(start, '/')),
  );
  if (wide.width % 8 === 0 && ranks.length + cuts.length === 8) {
    const message = `${cuts.length > 1 ? 'Slashes are' : 'A slash is'} missing: these ${wide.width} squares are ${wide.width / 8} ranks.`;
    const title = cuts.length > 1 ? 'Insert the slashes' : 'Insert the slash';
    return problem(SLASH, wide, message, { fixes: () => [{ title, edits: cuts, safe: true }] });
  }
  const between = wide.cells.find(({ file, width }) => file === 8 && wide.width - width === 16);
  if (ranks.length !== 7 || !between || ranks.some((rank) => rank !== wide && rank.width !== 8)) return undefined;
  const message = `A slash belongs in place of ${quotedWithLookAlike(between.text)}: a rank ends here.`;
  return problem(SLASH, between, message);
}

/** A slash typed one character early or late, as in `rnbqkbn/rpppppppp`. */
function shiftedSlash(first: Rank, second: Rank): Problem | undefined {
  const moved: Cell | undefined = first.width > 8 ? first.cells.at(-1) : second.cells.at(0);
  if (first.width + second.width !== 16 || moved?.width !== Math.abs(first.width - 8)) return undefined;
  const slash = { start: first.end, end: second.start };
  const message = `This slash comes one character too ${first.width > 8 ? 'late' : 'early'}: a rank has 8 squares.`;
  return problem(SLASH, slash, message);
}

/** Reports missing slashes, or one surplus or shifted slash, if that explains the ranks of the wrong length. */
export function misplacedSlash(ranks: Rank[]): Problem | undefined {
  const wrong = ranks.filter(({ width }) => width !== 8);
  if (ranks.length < 8) return wrong.length && wrong[0].width > 8 ? lostSlashes(ranks, wrong[0]) : undefined;
  const [first, second] = wrong;
  if (wrong.length !== 2 || ranks[ranks.indexOf(first) + 1] !== second) return undefined;
  if (ranks.length === 8) return shiftedSlash(first, second);
  const lack = 8 - first.width - second.width;
  if (ranks.length > 9 || lack < 0) return undefined;
  const slash = { start: first.end, end: second.start };
  const message = `This slash cuts rank ${8 - ranks.indexOf(first)} in two.`;
  return problem(SLASH, slash, message);
}
