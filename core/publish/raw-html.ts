import { escapeMarkup } from '../draw/markup';

/** A lesson's own HTML. Tags that only shape text are written anew, with only a link's attributes; all else becomes text. */

const HARMLESS = new Set(
  `a abbr b blockquote br center code dd del details div dl dt em figcaption figure h1 h2 h3 h4 h5 h6 hr i img ins kbd li mark
  ol p pre s small span strong sub summary sup table tbody td tfoot th thead tr u ul`.split(/\s+/),
);

const MARKUP = /<!--[^]*?(?:-->|$)|<(\/?)([a-z][a-z\d]*)((?:\s[^<>]*)?)\/?>|[<>]/gi;

function attributeIn(attributes: string, name: string): string | undefined {
  const match = new RegExp(`\\s${name}\\s*=\\s*(?:"([^"]*)"|'([^']*)'|([^\\s"']+))`, 'i').exec(attributes);
  return (match?.[1] ?? match?.[2] ?? match?.[3])?.replaceAll('&amp;', '&');
}

export const isRemote = (address: string): boolean => /^(?:[a-z][a-z\d+.-]+:|\/\/)/i.test(address);

/** An anchor, and a link to the web, to a mailbox or to a path. */
function linkTag(address: string, id: string): string {
  const isHarmless = /^(?:https?:|mailto:|[^:]+$)/i.test(address);
  return `<a${isHarmless ? ` href="${escapeMarkup(address)}"` : ''}${id && ` id="${escapeMarkup(id)}"`}>`;
}

export interface LessonImage {
  address: string;
  description: string;
  width?: string;
}

export function harmlessHtml(html: string, drawImage: (image: LessonImage) => string): string {
  return html.replace(MARKUP, (whole, slash: string, written: string | undefined, attributes: string) => {
    const name = written?.toLowerCase() ?? '';
    const attribute = (wanted: string): string => attributeIn(attributes, wanted) ?? '';
    if (whole.startsWith('<!--')) return '';
    if (!HARMLESS.has(name)) return escapeMarkup(whole);
    if (slash) return `</${name}>`;
    if (name === 'img')
      return drawImage({
        address: attribute('src'),
        description: attribute('alt'),
        width: /^\d+%?/.exec(attribute('width'))?.[0],
      });
    if (name === 'a') return linkTag(attribute('href'), attribute('id') || attribute('name'));
    return `<${name}>`;
  });
}
