import { escapeMarkup } from '../draw/markup';
import { piecesOf, type HtmlPiece } from './html-pieces';

/** Sanitises a lesson's HTML. Known tags are rebuilt, with attributes only on links and images; others become text. */

const HARMLESS = new Set(
  `a abbr b blockquote br center code dd del details div dl dt em figcaption figure h1 h2 h3 h4 h5 h6 hr i img ins kbd li mark
  ol p pre s small span strong sub summary sup table tbody td tfoot th thead tr u ul wbr`.split(/\s+/),
);

export const isRemote = (address: string): boolean => /^(?:[a-z][a-z\d+.-]+:|\/\/)/i.test(address);

/** Builds a link's opening tag. The address is kept only if it is a web address, a `mailto:` address or a path. */
function linkTag(address: string, id: string): string {
  const isHarmless = /^(?:https?:|mailto:|[^:]+$)/i.test(address);
  return `<a${isHarmless ? ` href="${escapeMarkup(address)}"` : ''}${id && ` id="${escapeMarkup(id)}"`}>`;
}

export interface LessonImage {
  address: string;
  description: string;
  width?: string;
}

function harmlessTag({ kind, name, attributes }: HtmlPiece, drawImage: (image: LessonImage) => string): string {
  const attribute = (wanted: string): string => attributes.get(wanted) ?? '';
  if (kind === 'end') return `</${name}>`;
  if (name === 'a') return linkTag(attribute('href'), attribute('id') || attribute('name'));
  if (name !== 'img') return `<${name}>`;
  const width = /^\d+%?/.exec(attribute('width'))?.[0];
  return drawImage({ address: attribute('src'), description: attribute('alt'), width });
}

export function harmlessHtml(html: string, drawImage: (image: LessonImage) => string): string {
  const written = piecesOf(html).map((piece) => {
    if (piece.kind === 'comment') return '';
    // In text, only angle brackets are escaped, so that an entity such as "&amp;" is not escaped twice.
    if (piece.kind === 'text') return piece.source.replace(/[<>]/g, escapeMarkup);
    return HARMLESS.has(piece.name) ? harmlessTag(piece, drawImage) : escapeMarkup(piece.source);
  });
  return written.join('');
}
