import type { Context } from '../fen/record';
import { hashOf } from '../text/hash';
import { emptyAnalysis, type Analysis } from './block-analysis';
import type { BlockContext, Inherited } from './inheritance';
import { leadsIn, type Lead, type LeadsAbove } from './leads';

/**
 * What a Markdown block inherits: the nearest blocks above it that hold positions. They are kept as text, so that
 * splitting stays cheap, and are analysed only once a `pgn` fence asks where it continues from.
 */
export interface Trail {
  key: string;
  /** The nearest first. */
  sources: readonly Source[];
  /** How many blocks have passed since the nearest. */
  distance: number;
}

interface Source {
  kind: Lead['kind'];
  text: string;
  /** What a `fen-variant` comment names there. */
  variant: string | undefined;
  /** What its own moves may continue from. */
  above: readonly Source[];
  /** Of all the above. */
  hash: string;
  known?: { variant: string | undefined; analysis: Analysis };
}

/** These bound what is checked again after an edit. */
const MOST_SOURCES: Record<Lead['kind'], number> = { diagram: 6, mention: 1, moves: 1 };
const REACH_IN_BLOCKS = 100;

const MOVES = /(?:```|~~~)[ \t]*(?:chessboard-)?pgn/i;
const DIAGRAM = /(?:```|~~~)[ \t]*(?:fen|chess)/i;
const RANKS = /\/[^/\s]{1,9}\/[^/\s]{1,9}\/[^/\s]{1,9}\/[^/\s]{1,9}\//;
/** A block that opens with tags, or with moves from "1.", continues no other moves. */
const BEGINS_ANEW = /^[^\r\n]*pgn\s+(?:\[|1\.(?! ?\.))/i;

const kindOfBlock = (text: string): Lead['kind'] | undefined =>
  MOVES.test(text) ? 'moves' : DIAGRAM.test(text) ? 'diagram' : RANKS.test(text) ? 'mention' : undefined;

const keyOf = (sources: readonly Source[]): string => sources.map(({ hash }) => hash).join();

export function trailAfter(text: string, { state, variant }: Inherited): Trail | undefined {
  const trail = state as Trail | undefined;
  const kind = kindOfBlock(text);
  if (!kind) {
    if (!trail || trail.distance === REACH_IN_BLOCKS) return undefined;
    const { sources, distance } = trail;
    return { key: `${distance + 1} ${keyOf(sources)}`, sources, distance: distance + 1 };
  }
  const earlier = trail?.sources ?? [];
  const continued = BEGINS_ANEW.test(text) ? earlier.filter((source) => source.kind !== 'moves') : earlier;
  const above = kind === 'moves' ? continued : [];
  const source: Source = { kind, text, variant, above, hash: hashOf(text) + hashOf(`${variant} ${keyOf(above)}`) };
  const dropped = earlier.filter((other) => other.kind === kind)[MOST_SOURCES[kind] - 1];
  const sources = [source, ...earlier.filter((other) => other !== dropped)];
  return { key: keyOf(sources), sources, distance: 0 };
}

type Analyse = (text: string, context: Context, above: LeadsAbove) => Analysis;

/** The moves that a source continues, and those that they continue in turn. */
function* chainFrom(source: Source): Generator<Source> {
  for (let link: Source | undefined = source; link; link = link.above.find(({ kind }) => kind === 'moves')) yield link;
}

export function leadsOfTrail({ inherited, variantOfFile }: BlockContext, analyse: Analyse): LeadsAbove {
  const variantOf = (source: Source): string | undefined => source.variant ?? variantOfFile;
  const knownOf = (source: Source): Analysis | undefined =>
    source.known && source.known.variant === variantOf(source) ? source.known.analysis : undefined;

  /** From the far end of the chain, since recursion along a long one would overflow the stack. */
  function analysisOf(source: Source): Analysis {
    const waiting: Source[] = [];
    for (const link of chainFrom(source)) {
      if (knownOf(link)) break;
      waiting.push(link);
    }
    for (const link of waiting.reverse()) {
      const variant = variantOf(link);
      link.known = { variant, analysis: analyse(link.text, { variant, skipsUnreachable: true }, leadsOf(link.above)) };
    }
    return knownOf(source) ?? emptyAnalysis();
  }

  const leadsOf = (sources: readonly Source[]): LeadsAbove =>
    function* (withMoves) {
      for (const source of sources) {
        if (withMoves || source.kind !== 'moves' || DIAGRAM.test(source.text))
          yield* leadsIn(analysisOf(source), withMoves);
      }
      const moves = withMoves ? sources.find(({ kind }) => kind === 'moves') : undefined;
      for (const link of moves ? chainFrom(moves) : []) if (link !== moves) yield* leadsIn(analysisOf(link), true);
    };

  return leadsOf((inherited.state as Trail | undefined)?.sources ?? []);
}
