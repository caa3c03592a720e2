import MarkdownIt from 'markdown-it';
import { splitLines } from '../text/lines';
import { imagesIn } from './lesson-page';
import { isRemote } from './raw-html';

/** The addresses of a lesson's own images and links, as they are from another folder. */

export const asAddress = (path: string): string =>
  encodeURI(path).replace(/[()#?]/g, (sign) => `%${sign.charCodeAt(0).toString(16).toUpperCase()}`);

/** Each passes over inline code, or else captures what opens an address and the address. */
const ADDRESSES = [
  // ](<a b.png>) and src="a b.png"
  /`[^`]*`|(\]\(<|\b(?:src|href)=["'])([^<>"']+)/g,
  // ](a(1).png), [name]: a.png and src=a.png
  /`[^`]*`|(\]\(|^ {0,3}\[[^\]^]+\]: *|\b(?:src|href)=)((?:[^\s<>()"]|\([^\s<>()]*\))+)/g,
];

const hrefsIn = (html: string): string[] =>
  Array.from(html.matchAll(/\shref=(?:"([^"]*)"|'([^']*)'|([^\s>]+))/g), (match) => match[1] ?? match[2] ?? match[3]);

export function rebasedLines(source: string, wayBack: string): string[] {
  const blocks = new MarkdownIt({ html: true }).parse(source, {});
  const links = blocks
    .flatMap((block) => [block, ...(block.children ?? [])])
    .flatMap((token) =>
      token.type.startsWith('html_') ? hrefsIn(token.content) : String(token.attrGet('href') ?? ''),
    );
  const own = new Set(
    [...imagesIn(source).keys(), ...links].filter((address) => /^[^/#]/.test(address) && !isRemote(address)),
  );
  const rebased = (whole: string, opener: string | undefined, address: string): string =>
    opener !== undefined && (own.has(address) || own.has(encodeURI(address)))
      ? opener + asAddress(wayBack) + address
      : whole;
  const written = splitLines(source);
  const lines = written.map((line) => ADDRESSES.reduce((text, pattern) => text.replace(pattern, rebased), line));
  for (const { map } of blocks.filter(({ type }) => type === 'fence' || type === 'code_block')) {
    const [first, end] = map ?? [0, 0];
    for (let line = first; line < end; line++) lines[line] = written[line];
  }
  return lines;
}
