import { insert, part, type Token } from '../../text/spans';
import { quote } from '../../text/wording';
import { problem, type Fix, type Problem, type Rule } from '../rule';
import { removing } from '../shared';

const POCKET: Rule = {
  code: 'placement/pocket',
  level: 'error',
  explanation: 'A Crazyhouse pocket holds the letters `QRBNP` and `qrbnp`, in brackets or as a ninth rank.',
  example: '4k3/8/8/8/8/8/8/4K3[Qk] w - - 0 1',
  fix: 'Removes the letter, or closes the bracket.',
};

export const POCKET_RULES = [POCKET];

export function checkPocket(pocket: Token): Problem[] {
  const isBracket = pocket.text[0] === '[';
  const isClosed = isBracket && pocket.text.endsWith(']');
  // Cute Chess writes an empty pocket as [-].
  const unknown = pocket.text === '[-]' ? null : /[^pnbrq]+/iu.exec(pocket.text.slice(1, isClosed ? -1 : undefined));
  if (unknown) {
    const span = part(pocket, unknown.index + 1, unknown.index + 1 + unknown[0].length);
    const message = `${quote(span.text)} cannot be in a pocket, which holds only Q, R, B, N and P of either colour.`;
    return [problem(POCKET, span, message, { fixes: removing(span) })];
  }
  const fixes = (): Fix[] => [{ title: 'Close the pocket', edits: [insert(pocket.end, ']')], safe: true }];
  return isBracket && !isClosed ? [problem(POCKET, pocket, 'The pocket lacks its closing ].', { fixes })] : [];
}
