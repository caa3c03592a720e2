import { STANDARD, variantNamed } from '../../chess/variants';
import type { Located } from '../../fen/located';
import { isUnmistakable960, readRecord, type Context, type FileLanguage } from '../../fen/record';
import { examine } from '../../rules/check-record';
import { resolveLevels, type Levels } from '../../rules/levels';
import { isGrave, type Problem } from '../../rules/rule';
import { otherVariant } from '../../rules/whole-file';
import { firstLineEndIn, lineAround } from '../../text/lines';
import type { Edit } from '../../text/spans';
import type { Container } from '../split/container';
import { AT_TOP, type BlockContext, type CheckOptions } from '../split/context';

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
      const record = readRecord(candidate, { ...context, variant });
      if (!record || examine(record).problems.some(({ rule }) => isGrave(rule.level) && levels.has(rule))) failing++;
    }
    return failing > enough;
  };
  if (!failsMoreThan(Math.max(located.length / 2, FEWEST_FAILING - 1), undefined)) return undefined;
  return CANDIDATES.find((variant) => !failsMoreThan(located.length * (1 - LEAST_FITTING), variant));
}

/** The language of a file's moves is guessed from this many characters, which are read again after every edit. */
const LANGUAGE_SAMPLE = 50_000;

function languageSampleOf(batches: Iterable<readonly string[]>): string {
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
  container.languageOf?.(languageSampleOf(lines));

/** The context of a file's top, from which each block's is derived. Only the first lines are read. */
export function fileContextOf(
  container: Container,
  { rules, variant, notation }: CheckOptions,
  lines: Iterable<readonly string[]>,
): BlockContext {
  const levels = resolveLevels(rules, []);
  const sample = sampleOf(container, lines);
  const mayBeChess960 = sample.located.some(isUnmistakable960);
  const likelyVariant = variantFitting(sample, { variant, mayBeChess960 }, levels);
  return {
    variant: likelyVariant ?? variant,
    notation,
    namedInOptions: { variant, notation },
    fileLanguage: fileLanguageOf(container, lines),
    mayBeChess960,
    likelyVariant,
    inherited: AT_TOP,
  };
}

/** Reports on the file's first line that its positions fit another variant. */
export function checkVariantOfFile({ comments, linePolicy }: Container, text: string, name: string): Problem[] {
  const variant = variantNamed(name);
  if (!variant) return [];
  const lineEnd = firstLineEndIn(text) ?? '\n';
  const comment = linePolicy && comments && ((directive: string): Edit => comments.atTop(text, directive, lineEnd));
  return [otherVariant(lineAround(text, 0), variant, comment)];
}
