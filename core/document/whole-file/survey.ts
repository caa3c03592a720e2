import { STANDARD, variantNamed } from '../../chess/variants';
import type { Located } from '../../fen/located';
import { isUnmistakable960, readRecord, type Context, type FileLanguage } from '../../fen/record';
import { checkRecord } from '../../rules/check-record';
import { resolveLevels, skipsUnreachable, type Levels } from '../../rules/levels';
import { CLAIMED_MATE_RULES } from '../../rules/mate/mate-rules';
import { isGrave } from '../../rules/rule';
import { DUPLICATE_POSITION, likelyVariant } from '../../rules/whole-file';
import { firstLineEndIn, lineAround } from '../../text/lines';
import type { Edit } from '../../text/spans';
import type { Analysis } from '../analyse/analysis';
import type { Container } from '../split/container';
import { AT_TOP, type BlockContext, type CheckOptions, type Interest } from '../split/context';

/** What a file's first positions and moves say about all of it. */

const SAMPLE = 100;
/** Fewer failing FENs than this are taken for slips, and not for a sign of another variant. */
const FEWEST_FAILING = 3;
/** The share of the sample that a variant must make sound. */
const LEAST_FITTING = 0.9;
/** Antichess allows nearly anything, so it comes last. */
const CANDIDATES = ['chess960', 'crazyhouse', 'racing-kings', 'horde', 'atomic', 'antichess', 'giveaway'];

interface Sample {
  located: Located[];
  namesVariant: boolean;
}

function sampleOf({ leadingFens }: Container, batches: Iterable<readonly string[]>): Sample {
  const sample: Sample = { located: [], namesVariant: false };
  function* linesRead(): Generator<string> {
    for (const lines of batches) {
      for (const line of lines) {
        sample.namesVariant ||= line.includes('fen-variant');
        yield line;
      }
    }
  }
  for (const located of leadingFens?.(linesRead()) ?? []) if (sample.located.push(located) === SAMPLE) break;
  return sample;
}

/** If most of the sample fails as standard chess, the first variant in which nearly all of it is sound. */
function variantFitting({ located, namesVariant }: Sample, context: Context, levels: Levels): string | undefined {
  if (namesVariant || variantNamed(context.variant ?? '') !== STANDARD) return undefined;
  /** Stops counting as soon as the answer is certain. */
  const failsMoreThan = (enough: number, variant: string | undefined): boolean => {
    let failing = 0;
    for (const [index, candidate] of located.entries()) {
      if (failing > enough || failing + located.length - index <= enough) break;
      const record = readRecord(candidate, { ...context, variant, skipsUnreachable: true });
      if (!record || checkRecord(record).some(({ rule }) => isGrave(rule.level) && levels.has(rule))) failing++;
    }
    return failing > enough;
  };
  if (!failsMoreThan(Math.max(located.length / 2, FEWEST_FAILING - 1), undefined)) return undefined;
  return CANDIDATES.find((variant) => !failsMoreThan(located.length * (1 - LEAST_FITTING), variant));
}

/** So many characters show the language of a file's moves. They are read again after every edit. */
const LANGUAGE_SAMPLE = 50_000;

function beginningOf(batches: Iterable<readonly string[]>): string {
  let text = '';
  for (const lines of batches) {
    for (const line of lines) {
      text += line.slice(0, LANGUAGE_SAMPLE - text.length);
      if (text.length === LANGUAGE_SAMPLE) return text;
    }
  }
  return text;
}

export const fileLanguageOf = (container: Container, lines: Iterable<readonly string[]>): FileLanguage | undefined =>
  container.languageOf?.(beginningOf(lines));

/** The context of a file's top, from which each block's is derived. Only the first lines are read. */
export function fileContextOf(
  container: Container,
  { rules, variant, notation, refusesHugeBlocks }: CheckOptions,
  lines: Iterable<readonly string[]>,
  interest: Interest = {},
): BlockContext {
  const levels = resolveLevels(rules, []);
  const sample = sampleOf(container, lines);
  const mayBeChess960 = sample.located.some(isUnmistakable960);
  return {
    variant,
    notation,
    namedInOptions: { variant, notation },
    fileLanguage: fileLanguageOf(container, lines),
    mayBeChess960,
    skipsUnreachable: skipsUnreachable(levels),
    skipsMates: !CLAIMED_MATE_RULES.some((rule) => levels.has(rule)),
    refusesHugeBlocks,
    ...interest,
    findsDuplicates: levels.has(DUPLICATE_POSITION),
    likelyVariant: variantFitting(sample, { variant, mayBeChess960 }, levels),
    inherited: AT_TOP,
    // `blockContextOf` copies this object for each block, which is much quicker if it adds no new key.
    nearby: undefined,
    above: undefined,
  };
}

/** Reports on the file's first line that its positions fit another variant. */
export function addLikelyVariant(
  analysis: Analysis,
  { comments, linePolicy }: Container,
  text: string,
  name: string,
): void {
  const variant = variantNamed(name);
  if (!variant) return;
  const lineEnd = firstLineEndIn(text) ?? '\n';
  // A table names its variant in a column.
  const comment = linePolicy && comments && ((directive: string): Edit => comments.atTop(text, directive, lineEnd));
  analysis.problems.unshift(likelyVariant(lineAround(text, 0), variant, comment));
}
