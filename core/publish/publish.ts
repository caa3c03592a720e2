import { isMarkdown } from '../document/containers/markdown';
import { PGN } from '../document/containers/pgn';
import type { Container } from '../document/split/container';
import { figuresIn } from '../draw/figures';
import { wholeTextOf } from '../text/text-source';
import { gamesPage } from './games-page';
import { TARGETS, messagesOf, type ExportMessage, type ExportJob, type Outcome, type Target } from './job';
import { lessonCopy } from './lesson-copy';
import { lessonPage } from './lesson-page';
import { withBareFences } from './markup-scan';
import { templateWarnings } from './rebase';
import { worksheet } from './worksheet';

/** A lesson that has errors, or a fence without a position, is not published. */
function errorsOf({ fences, errors }: ReturnType<typeof figuresIn>): ExportMessage[] {
  if (errors.length > 0) return messagesOf(errors);
  return fences.flatMap(({ lines, items }) =>
    items.flatMap((item) => (item.kind === 'failure' ? { line: lines.start.line + 1, message: item.messages[0] } : [])),
  );
}

export function targetsFor(container: Container): readonly Target[] {
  if (isMarkdown(container)) return TARGETS;
  return container === PGN ? ['html', 'worksheet'] : ['worksheet'];
}

/** Runs an export. A job that makes no sense throws an Error, whereas errors in the source are returned. */
export async function publish(job: ExportJob): Promise<Outcome> {
  if (job.target === 'worksheet') return worksheet(job);
  if (!targetsFor(job.container).includes(job.target)) {
    const sources = job.target === 'html' ? 'Markdown and PGN are' : 'Markdown is';
    throw new Error(`only ${sources} exported as ${job.target}; other files make a worksheet`);
  }
  if (job.container === PGN) return gamesPage(job);
  const source = wholeTextOf(job.source);
  const figures = figuresIn(withBareFences(source), job.check);
  const errors = errorsOf(figures);
  if (errors.length > 0) return { errors };
  const outcome = await (job.target === 'html'
    ? lessonPage(source, figures, job)
    : lessonCopy(source, figures.fences, job));
  if ('errors' in outcome) return outcome;
  const warnings = [...outcome.warnings, ...templateWarnings(source)].sort((one, other) => one.line - other.line);
  return { ...outcome, warnings };
}
