import Slugger from 'github-slugger';
import type { Token } from 'markdown-it';
import { mayHoldRun } from '../document/find/runs';
import { drawArticle } from '../draw/article';
import type { DrawnFence, Figures } from '../draw/figures';
import { formsOf } from '../draw/markdown-forms';
import { drawChess } from '../draw/markdown-prose';
import { escapeMarkup } from '../draw/markup';
import { styleIn } from '../draw/page-words';
import { resolveEmbeds } from './embeds';
import { embeddedImages } from './images';
import { stemOf, type ExportJob, type Outcome } from './job';
import { lessonMarkdown, readLesson, type Lesson } from './lesson';
import { htmlPage } from './page';
import { harmlessHtml, type LessonImage } from './raw-html';

/** Exports a Markdown lesson as one self-contained HTML page. */

/** The addresses of a text's images, each with its line. */
function imagesAmong(tokens: readonly Token[]): Map<string, number> {
  const found = new Map<string, number>();
  let line = 0;
  function note({ address }: Pick<LessonImage, 'address'>): string {
    if (!found.has(address)) found.set(address, line);
    return '';
  }
  for (const block of tokens) {
    line = block.map ? block.map[0] + 1 : line;
    for (const token of [block, ...(block.children ?? [])]) {
      if (token.type === 'image') note({ address: String(token.attrGet('src')) });
      else if (token.type.startsWith('html_')) harmlessHtml(token.content, note);
      else if (token.type.endsWith('break')) line++;
    }
  }
  return found;
}

const textOf = ({ children }: Token): string =>
  (children ?? []).map(({ type, content }) => (type === 'html_inline' ? '' : content)).join('');

const headingsIn = (tokens: readonly Token[]): { token: Token; text: string }[] =>
  tokens.flatMap((token, index) => (token.type === 'heading_open' ? { token, text: textOf(tokens[index + 1]) } : []));

/** The front matter's title, or else the first heading if it is an `h1` or outranks all others. */
export function titleIn({ settings, tokens }: Lesson): string | undefined {
  const [first, ...others] = headingsIn(tokens);
  const isAboveAll = first?.token.tag === 'h1' || others.every(({ token }) => token.tag > first.token.tag);
  return settings.title ?? (isAboveAll ? first?.text.trim() : undefined);
}

/** Gives each heading the id that GitHub does, so that links within the lesson work. */
function nameHeadings(tokens: readonly Token[]): void {
  const slugger = new Slugger();
  for (const { token, text } of headingsIn(tokens)) token.attrSet('id', slugger.slug(text));
}

/** Markdown takes paragraphs that begin with "1." and "4." for a list, which a browser would count 1 and 2. */
function keepMoveNumbers(tokens: readonly Token[]): void {
  tokens.forEach((token, index) => {
    const opening = token.type === 'list_item_open' && token.info && tokens[index + 2]?.content.split(/\s/)[0];
    if (opening && mayHoldRun(`${token.info}. ${opening}`)) token.attrSet('value', token.info);
  });
}

/**
 * Returns the fences that are not hidden, in the order of the page, where footnotes come last. The order matters
 * because the first board carries the piece drawings that all the others use.
 */
function fencesShown(fences: readonly DrawnFence[], tokens: readonly Token[]): DrawnFence[] {
  const byLine = new Map(fences.map((fence) => [fence.lines.start.line, fence]));
  const lines = tokens.flatMap((token) =>
    token.type === 'fence' && token.map ? token.map[0] : formsOf(token).map(({ line }) => line),
  );
  return lines.flatMap((line) => byLine.get(line) ?? []);
}

export async function lessonPage(source: string, figures: Figures, job: ExportJob): Promise<Outcome> {
  const markdown = lessonMarkdown();
  const { rules } = markdown.renderer;
  rules.html_block = rules.html_inline = (tokens, index): string => harmlessHtml(tokens[index].content, drawImage);
  drawChess(markdown, () => {
    const options = { style: styleIn(settings.lang, job.style), lang: settings.lang };
    return drawArticle(figures, options, fencesShown(figures.fences, tokens));
  });
  const lesson = readLesson(source, job, markdown);
  if (lesson.errors.length > 0) return { errors: lesson.errors };
  const { settings, tokens } = lesson;
  const embedWarnings = await resolveEmbeds(tokens, job);
  const { data, errors, warnings } = await embeddedImages(imagesAmong(tokens), job);
  if (errors.length > 0) return { errors };

  function drawImage({ address, description, width }: LessonImage): string {
    const [carried, text] = [data.get(address), escapeMarkup(description)];
    if (carried) return `<img src="${escapeMarkup(carried)}" alt="${text}"${width ? ` width="${width}"` : ''}>`;
    return /^https?:/i.test(address) ? `<a href="${escapeMarkup(address)}">${text || escapeMarkup(address)}</a>` : text;
  }

  rules.image = (tokens, index): string =>
    drawImage({
      address: String(tokens[index].attrGet('src')),
      description: textOf(tokens[index]),
      ...tokens[index].meta,
    });
  nameHeadings(tokens);
  keepMoveNumbers(tokens);
  const title = titleIn(lesson) || stemOf(job.name);
  const lacksHeading = settings.title && !tokens.some(({ tag }) => tag === 'h1');
  const head = lacksHeading ? `<h1>${escapeMarkup(title)}</h1>\n` : '';
  const body = markdown.renderer.render(tokens, markdown.options, {});
  return {
    text: htmlPage('lesson', title, head + body, settings.lang),
    warnings: [...lesson.warnings, ...embedWarnings, ...warnings],
  };
}
