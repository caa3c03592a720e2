import type { Context } from '../../fen/record';
import { PIECE_LETTER } from '../../pgn/languages';
import { LARGEST_BLOCK } from '../../rules/whole-file';
import { hashOf } from '../../text/hash';
import { GAME_LANGUAGES, KEYED_LANGUAGES, openerOf } from '../find/fence-languages';
import { namedBy, type BlockContext, type Inherited, type Named } from '../split/context';
import { emptyAnalysis, type Analysis } from './analysis';
import { leadsIn, plyOf, type Lead, type LeadsAbove, type Quote } from './leads';

/**
 * What a Markdown block inherits: the nearest blocks above it that hold positions. They are kept as text, so that
 * splitting stays cheap, and are analysed only once a `pgn` fence asks where it continues from.
 */
export interface Trail {
  key: string;
  /** The nearest first. */
  sources: readonly Source[];
  /** Of the sources. */
  hash: string;
  /** How many blocks have passed since the nearest. */
  distance: number;
  /** How many of the sources stand below the last heading. */
  inSection: number;
  /** An image is the last thing that may have shown a position. */
  isBelowPicture: boolean;
  /** The moves that prose has named since the nearest source. */
  quotes: readonly Quote[];
}

type SourceKind = 'diagram' | 'mention' | 'moves';

interface Source {
  kind: SourceKind;
  text: string;
  /** What comments name there. */
  named: Named;
  /** What its own moves may continue from. */
  above: readonly Source[];
  isIndependent: boolean;
  /** Of all the above. */
  hash: string;
  known?: { key: string; analysis: Analysis };
}

/** These bound what is checked again after an edit. */
const MOST_SOURCES: Record<SourceKind, number> = { diagram: 36, mention: 1, moves: 4 };
const REACH_IN_BLOCKS = 100;
const MOST_QUOTES = 8;

const MOVES = openerOf(GAME_LANGUAGES);
const DIAGRAM = openerOf(KEYED_LANGUAGES);
const RANKS = /\/[^/\s]{1,9}\/[^/\s]{1,9}\/[^/\s]{1,9}\/[^/\s]{1,9}\//;
/** Moves that open with tags, or from "1.", continue no others. This finds any that do not. */
const CONTINUES = openerOf(GAME_LANGUAGES, /(?!\s+(?:\[|1\.(?! ?\.)))/.source);

const kindOfBlock = (text: string): SourceKind | undefined =>
  MOVES.test(text) ? 'moves' : DIAGRAM.test(text) ? 'diagram' : RANKS.test(text) ? 'mention' : undefined;

const keyOf = (sources: readonly Source[]): string => sources.map(({ hash }) => hash).join();

/** A heading, or prose that begins a game of its own. */
const CHANGES_SUBJECT = /^#{1,6} |^(?:={3,}|-{3,})\s*$|[a-z:] 1\. ?[a-hN][1-8a-h]/m;
const PICTURE = /!\[|<img /;

const MOVE = `${PIECE_LETTER}?[a-h]?[1-8]?x?[a-h][1-8]|O-O`;
/** "2... Nf6" or "2. Nf3 Nf6" */
const QUOTED_MOVES = new RegExp(`\\b(\\d{1,3})(\\.+|…) ?(${MOVE})\\S*(?: (${MOVE}))?`, 'g');

function quotesIn(prose: string): Quote[] {
  // A block that is too large to continue from may hold millions of moves.
  const matches = prose.length > LARGEST_BLOCK ? [] : [...prose.matchAll(QUOTED_MOVES)];
  return matches.slice(-MOST_QUOTES).map(([, number, dots, ...moves]) => ({
    kind: 'quote',
    ply: plyOf(Number(number), dots === '.' ? 'white' : 'black'),
    moves: moves.filter(Boolean),
  }));
}

/** What prose says against the leads above it, the nearest first. */
export const doubtsIn = (prose: string): Lead[] => [
  ...(PICTURE.test(prose) ? [{ kind: 'unseen' } as const] : []),
  ...quotesIn(prose),
  ...(CHANGES_SUBJECT.test(prose) ? [{ kind: 'heading' } as const] : []),
];

const NO_TRAIL: Omit<Trail, 'key'> = {
  sources: [],
  hash: '',
  distance: 0,
  inSection: 0,
  isBelowPicture: false,
  quotes: [],
};

const keyed = (trail: Omit<Trail, 'key'>): Trail => ({
  ...trail,
  key: `${trail.distance} ${trail.inSection} ${trail.isBelowPicture} ${JSON.stringify(trail.quotes)} ${trail.hash}`,
});

function afterProse(text: string, trail: Trail | undefined): Trail | undefined {
  const hasPicture = PICTURE.test(text);
  if (!trail || trail.distance === REACH_IN_BLOCKS)
    return hasPicture ? keyed({ ...NO_TRAIL, isBelowPicture: true }) : undefined;
  const staysOnSubject = !CHANGES_SUBJECT.test(text);
  return keyed({
    sources: trail.sources,
    hash: trail.hash,
    quotes: [...trail.quotes, ...quotesIn(text)].slice(-MOST_QUOTES),
    distance: trail.distance + 1,
    inSection: staysOnSubject ? trail.inSection : 0,
    isBelowPicture: hasPicture || (staysOnSubject && trail.isBelowPicture),
  });
}

/** Only the nearest moves may in turn continue others, so that an edit's effects end where a game begins anew. */
function continuedAmong(earlier: readonly Source[], isIndependent: boolean): Source[] {
  const nearest = earlier.find(({ kind }) => kind === 'moves');
  return earlier.filter(
    (source) => source.kind !== 'moves' || (!isIndependent && (source === nearest || source.isIndependent)),
  );
}

export function trailAfter(text: string, { state, variant, notation }: Inherited): Trail | undefined {
  const trail = state as Trail | undefined;
  const kind = text.length > LARGEST_BLOCK ? undefined : kindOfBlock(text);
  if (!kind) return afterProse(text, trail);
  const { sources: earlier, inSection } = trail ?? NO_TRAIL;
  const isIndependent = kind !== 'moves' || !CONTINUES.test(text);
  const above = kind === 'moves' ? continuedAmong(earlier, isIndependent) : [];
  const source: Source = {
    kind,
    text,
    named: { variant, notation },
    above,
    isIndependent,
    hash: hashOf(text) + hashOf(`${variant} ${notation} ${keyOf(above)}`),
  };
  const dropped = earlier.filter((other) => other.kind === kind)[MOST_SOURCES[kind] - 1];
  const isKept = (other: Source): boolean => other !== dropped;
  const near = earlier.slice(0, inSection).filter(isKept);
  const sources = [source, ...earlier.filter(isKept)];
  return keyed({ ...NO_TRAIL, sources, hash: hashOf(keyOf(sources)), inSection: 1 + near.length });
}

/** Whether diagrams without moves between them fill the trail, so that the first of them may have dropped out. */
function isOverlongSet(sources: readonly Source[]): boolean {
  const nearest = sources.findIndex(({ kind }) => kind === 'diagram');
  const diagrams = sources
    .slice(nearest)
    .filter(({ kind }) => kind !== 'mention')
    .slice(0, MOST_SOURCES.diagram);
  return diagrams.length === MOST_SOURCES.diagram && diagrams.every(({ kind }) => kind === 'diagram');
}

type Analyse = (text: string, context: Context, above: LeadsAbove) => Analysis;

/** The moves that a source continues, and those that they continue in turn. */
function* chainFrom(source: Source): Generator<Source> {
  for (let link: Source | undefined = source; link; link = link.above.find(({ kind }) => kind === 'moves')) yield link;
}

export function leadsOfTrail({ inherited, namedInOptions, fileLanguage }: BlockContext, analyse: Analyse): LeadsAbove {
  const key = JSON.stringify([namedInOptions, fileLanguage]);
  const knownOf = (source: Source): Analysis | undefined =>
    source.known?.key === key ? source.known.analysis : undefined;

  /** From the far end of the chain, since recursion along a long one would overflow the stack. */
  function analysisOf(source: Source): Analysis {
    const waiting: Source[] = [];
    for (const link of chainFrom(source)) {
      if (knownOf(link)) break;
      waiting.push(link);
    }
    for (const link of waiting.reverse()) {
      const context = { ...namedBy(link.named, namedInOptions), fileLanguage, skipsUnreachable: true };
      link.known = { key, analysis: analyse(link.text, context, leadsOf(link.above)) };
    }
    return knownOf(source) ?? emptyAnalysis();
  }

  const leadsOf = (sources: readonly Source[], inSection = sources.length, doubts: readonly Lead[] = []): LeadsAbove =>
    function* (withMoves) {
      yield* doubts;
      for (const [index, source] of sources.entries()) {
        if (index === inSection) yield { kind: 'heading' };
        if (index === inSection && isOverlongSet(sources)) yield { kind: 'unseen' };
        if (withMoves || source.kind !== 'moves' || DIAGRAM.test(source.text))
          yield* leadsIn(analysisOf(source), withMoves);
      }
      const moves = withMoves ? sources.find(({ kind }) => kind === 'moves') : undefined;
      for (const link of moves ? chainFrom(moves) : [])
        if (!sources.includes(link)) yield* leadsIn(analysisOf(link), true);
    };

  const { sources, inSection, isBelowPicture, quotes } = (inherited.state as Trail | undefined) ?? NO_TRAIL;
  return leadsOf(sources, inSection, isBelowPicture ? [{ kind: 'unseen' }, ...quotes] : quotes);
}
