import { isMarkdown } from '../document/containers/markdown';
import { figuresIn } from '../draw/figures';
import { wholeTextOf } from '../text/text-source';
import { remarksOf, type Folder, type Job, type Outcome, type Publication, type Remark } from './job';
import { lessonPage } from './lesson-page';
import { imageNameOf, markdownCopy } from './markdown-copy';
import { worksheet } from './worksheet';

/** A lesson that has errors, or a fence without a position, is not published. */
function errorsOf({ fences, errors }: ReturnType<typeof figuresIn>): Remark[] {
  if (errors.length > 0) return remarksOf(errors);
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
  return job.target === 'html' ? lessonPage(source, figures.fences, job) : markdownCopy(source, figures.fences, job);
}

/** Leaves a file alone that already holds the text. */
async function update(folder: Folder, path: string, text: string): Promise<void> {
  const [wanted, present] = [new TextEncoder().encode(text), await folder.read(path)];
  const isSame = present?.length === wanted.length && present.every((byte, index) => byte === wanted[index]);
  if (!isSame) await folder.write(path, wanted);
}

/** Also removes the images of diagrams that the lesson no longer has. */
export async function store({ text, images }: Publication, folder: Folder, name: string): Promise<void> {
  for (const [file, svg] of images?.files ?? []) await update(folder, `${images?.folder}/${file}`, svg);
  await update(folder, name, text);
  if (!images) return;
  const unused = (await folder.list(images.folder)).filter((file) => file.endsWith('.svg') && !images.files.has(file));
  for (const file of unused) {
    const path = `${images.folder}/${file}`;
    // Only an image of ours is named after its content.
    if (imageNameOf(new TextDecoder().decode(await folder.read(path))) === file) await folder.remove(path);
  }
}
