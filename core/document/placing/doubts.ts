import { labelOf } from '../../pgn/game';
import { movesInDoubt } from '../../rules/pgn/placing';
import type { Fix, Problem } from '../../rules/rule';
import { insert, type Edit, type Span } from '../../text/spans';
import type { Placing } from './place';
import { distinct } from './spots';
import type { RunToPlace, Way } from './steps';
import type { Spot } from './story';

/** The hint for a run that fits several positions, with fixes that change the markup so that only one fits. */

const MOST_NAMED = 3;

function nameOf({ before, written, diagram }: Spot): string {
  const move = written?.run.moves.at(written.index);
  if (move) return labelOf(move);
  if (before) return 'a move that is itself in doubt';
  return diagram ? 'the diagram above' : 'the start of a new game';
}

function fixFor({ step, start, sideline }: Way, run: RunToPlace, end: number): Fix[] {
  const around = (from: number, opener: string, closer: string): Edit[] => [insert(from, opener), insert(end, closer)];
  const title = `Follow ${nameOf(start)}`;
  if (run.isMarked || run.scope.parent) return [];
  if (sideline)
    return [
      {
        title: `${title}: put that sideline in brackets`,
        edits: around(sideline.start, '(', ')'),
        isNeverInBulk: true,
      },
    ];
  return step === 'continuation' && start.before
    ? [
        {
          title: `${title}: set this in bold type as the main line`,
          edits: around(run.start, '**', '**'),
          isNeverInBulk: true,
        },
      ]
    : [];
}

/** `first` is the run's first move, and `end` is where the run ends. */
export function hintOnRun({ taken }: Placing, run: RunToPlace, first: Span, end: number): Problem {
  const starts = distinct(taken.map(({ way }) => way.start)).slice(0, MOST_NAMED);
  const ways = starts.flatMap((start) => taken.find(({ way }) => way.start === start)?.way ?? []);
  return movesInDoubt(first, [...new Set(starts.map(nameOf))], () => ways.flatMap((way) => fixFor(way, run, end)));
}
