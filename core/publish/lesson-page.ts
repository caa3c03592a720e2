import MarkdownIt, { type Token } from 'markdown-it';
import footnotes from 'markdown-it-footnote';
import { diagramsOf } from '../draw/diagrams';
import type { DrawnFence } from '../draw/figures';
import { drawFences } from '../draw/markdown-fences';
import { escapeMarkup } from '../draw/markup';
import { settingIn, withoutFrontMatter } from './front-matter';
import { carriedImages } from './images';
import { stemOf, type Job, type Outcome } from './job';
import { htmlPage } from './page';
import { harmlessHtml, type LessonImage } from './raw-html';

/** A Markdown lesson as one page that needs nothing else. */

/** The addresses of a text's images, each with its line. */
export function imagesIn(source: string): Map<string, number> {
  const found = new Map<string, number>();
  let line = 0;
  function note({ address }: Pick<LessonImage, 'address'>): string {
    if (!found.has(address)) found.set(address, line);
    return '';
  }
  for (const block of new MarkdownIt({ html: true }).use(footnotes).parse(source, {})) {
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

/** What its front matter calls a lesson, or else the heading that is above all others. */
export function titleOf(lesson: string): string | undefined {
  const [first, ...others] = headingsIn(new MarkdownIt({ html: true }).parse(withoutFrontMatter(lesson), {}));
  const isAboveAll = first?.token.tag === 'h1' || others.every(({ token }) => token.tag > first.token.tag);
  return settingIn(lesson, 'title') ?? (isAboveAll ? first?.text : undefined);
}

/** Gives each heading the id that GitHub does, so that links within the lesson work. */
function nameHeadings(tokens: readonly Token[]): void {
  const counts = new Map<string, number>();
  for (const { token, text } of headingsIn(tokens)) {
    const id = text
      .toLowerCase()
      .replace(/[^\p{L}\p{N} _-]/gu, '')
      .replaceAll(' ', '-');
    const count = counts.get(id) ?? 0;
    counts.set(id, count + 1);
    token.attrSet('id', count > 0 ? `${id}-${count}` : id);
  }
}

export async function lessonPage(whole: string, fences: readonly DrawnFence[], job: Job): Promise<Outcome> {
  const source = withoutFrontMatter(whole);
  const { data, errors, warnings } = await carriedImages(imagesIn(source), job);
  if (errors.length > 0) return { errors };

  function drawImage({ address, description, width }: LessonImage): string {
    const [carried, text] = [data.get(address), escapeMarkup(description)];
    if (carried) return `<img src="${escapeMarkup(carried)}" alt="${text}"${width ? ` width="${width}"` : ''}>`;
    return /^https?:/i.test(address) ? `<a href="${escapeMarkup(address)}">${text || escapeMarkup(address)}</a>` : text;
  }

  const markdown = new MarkdownIt({ html: true, linkify: true }).use(footnotes);
  const { rules } = markdown.renderer;
  rules.html_block = rules.html_inline = (tokens, index): string => harmlessHtml(tokens[index].content, drawImage);
  rules.image = (tokens, index): string =>
    drawImage({ address: String(tokens[index].attrGet('src')), description: textOf(tokens[index]) });
  drawFences(markdown, () => diagramsOf(fences, { style: job.style }));
  const tokens = markdown.parse(source, {});
  nameHeadings(tokens);
  const title = titleOf(whole) ?? stemOf(job.name);
  const lacksHeading = settingIn(whole, 'title') && !tokens.some(({ tag }) => tag === 'h1');
  const head = lacksHeading ? `<h1>${escapeMarkup(title)}</h1>\n` : '';
  return {
    text: htmlPage(
      'lesson',
      title,
      head + markdown.renderer.render(tokens, markdown.options, {}),
      settingIn(whole, 'lang'),
    ),
    warnings,
  };
}
