import { analyseFence } from '../document/add-fence';
import { describePosition } from './describe';
import { escapeMarkup } from './markup';
import type { Picture, Style } from './picture';
import { boardSvg, svgDataUri } from './svg';
import { pictureOf } from '../ide/hover/explanation';
import { readFence } from '../fen/fence-body';
import type { Problem } from '../rules/rule';

function drawFigure(picture: Picture, style: Style, caption: string | undefined): string {
  const image = `<img src="${svgDataUri(boardSvg(picture, style))}" alt="${escapeMarkup(describePosition(picture))}">`;
  return `<figure class="fen-diagram">${image}${caption ? `<figcaption>${escapeMarkup(caption)}</figcaption>` : ''}</figure>`;
}

function drawError(source: string, messages: readonly string[]): string {
  const paragraphs = messages.map((message) => `<p>${escapeMarkup(message)}</p>`);
  const quoted = source.trim() && `<code>${escapeMarkup(source.trim())}</code>`;
  return `<div class="fen-error">${quoted}${paragraphs.join('')}</div>`;
}

const messagesOf = (problems: readonly Problem[]): string[] => problems.map(({ message }) => message);

/** The HTML for a `fen` fence: a board for each FEN, or the reason why it cannot be read. */
export function renderFence(text: string, style: Style, variant?: string): string {
  const { orientation = style.orientation, arrows, squares: marks, caption } = readFence(text);
  const { records, problems } = analyseFence(text, { variant, skipsUnreachable: true });
  if (records.length === 0)
    return drawError(text, problems.length ? messagesOf(problems) : ['This fence holds no FEN.']);
  const figures = records.map((record) => {
    const errors = problems.filter((found) => found.record === record && found.rule.level === 'error');
    if (errors.length) return drawError(record.located.text, messagesOf(errors));
    return drawFigure({ ...pictureOf(record), arrows, marks }, { ...style, orientation }, caption);
  });
  return figures.join('');
}
