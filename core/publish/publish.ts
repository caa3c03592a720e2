import { isMarkdown } from '../document/containers/markdown';
import { figuresIn } from '../draw/figures';
import { wholeTextOf } from '../text/text-source';
import { messagesOf, type ExportMessage, type Job, type Outcome } from './job';
import { lessonPage } from './lesson-page';
import { markdownCopy } from './markdown-copy';
import { templateWarnings } from './rebase';
import { worksheet } from './worksheet';

/** A lesson that has errors, or a fence without a position, is not published. */
function errorsOf({ fences, errors }: ReturnType<typeof figuresIn>): ExportMessage[] {
  if (errors.length > 0) return messagesOf(errors);
  return fences.flatMap(({ lines, items }) =>
    items.flatMap((item) => (item.kind === 'failure' ? { line: lines.start.line + 1, message: item.messages[0] } : [])),
  );
}

/** It throws if the job makes no sense, and returns the errors if the source has any. */
export async function publish(job: Job): Promise<Outcome> {
  if (job.target === 'worksheet') return worksheet(job);
  if (!isMarkdown(job.container))
    throw new Error(`only Markdown is exported as ${job.target}; other files make a worksheet`);
  const source = wholeTextOf(job.source);
  const figures = figuresIn(source, job.check);
  const errors = errorsOf(figures);
  if (errors.length > 0) return { errors };
  const draw = job.target === 'html' ? lessonPage : markdownCopy;
  const outcome = await draw(source, figures.fences, job);
  if ('errors' in outcome) return outcome;
  const warnings = [...outcome.warnings, ...templateWarnings(source)].sort((one, other) => one.line - other.line);
  return { ...outcome, warnings };
}
