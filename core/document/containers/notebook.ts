import { lastIndexUpTo } from '../../text/binary-search';
import { covering, matchAt, touches, wholeOf, type Span } from '../../text/spans';
import { addRecord } from '../add-record';
import { emptyAnalysis } from '../block-analysis';
import type { Container } from '../container';
import { readDirectives } from '../directives';
import { findFens } from '../find/in-prose';
import type { Inherited } from '../inheritance';
import { SOURCE_CODE } from './source-code';

/** A Jupyter notebook as a file. FENs are found in the source of its cells, and not in what they have printed. */

/** Where in the JSON a block begins. */
interface Place {
  key: string;
  /** How many brackets are open. */
  depth: number;
  /** After a cell's key "source", until its value ends. */
  isInSource: boolean;
}

/** The notebook, its list of cells and a cell. */
const DEPTH_OF_A_CELL = 3;
const SIGN = /["{}[\],]/g;

function endOfString(text: string, opener: number): number {
  for (let at = opener + 1; at < text.length; at++) {
    if (text[at] === '\\') at++;
    else if (text[at] === '"') return at;
  }
  return text.length;
}

function scan(text: string, { state }: Inherited): { sources: Span[]; after: Place } {
  let { depth, isInSource } = (state as Place | undefined) ?? { depth: 0, isInSource: false };
  const sources: Span[] = [];
  for (let at = 0, sign; (sign = matchAt(SIGN, text, at));) {
    at = sign.index + 1;
    if (sign[0] === '"') {
      const span = { start: at, end: endOfString(text, sign.index) };
      at = span.end + 1;
      if (isInSource) sources.push(span);
      else isInSource = depth === DEPTH_OF_A_CELL && text.startsWith('source"', span.start);
      continue;
    }
    if (sign[0] !== ',') depth += '{['.includes(sign[0]) ? 1 : -1;
    if (depth < DEPTH_OF_A_CELL || (depth === DEPTH_OF_A_CELL && sign[0] === ',')) isInSource = false;
  }
  return { sources, after: { key: `${depth} ${isInSource}`, depth, isInSource } };
}

export const NOTEBOOK: Container = {
  languages: [],
  extensions: ['ipynb'],
  blockEnd: SOURCE_CODE.blockEnd,
  stateAfter(text, inherited) {
    const { after } = scan(text, inherited);
    return after.key === inherited.state?.key ? inherited.state : after;
  },
  analyse(text, context) {
    const analysis = emptyAnalysis();
    const { sources } = scan(text, context.inherited);
    // A placement may go on in the next string, so all is searched and then sorted out.
    for (const located of sources.length > 0 ? findFens(text, covering(sources[0], sources[sources.length - 1])) : []) {
      const source = sources[lastIndexUpTo(sources.length, (index) => sources[index].start, located.offset)];
      if (touches(source, located.offset)) addRecord(analysis, located, context);
    }
    return analysis;
  },
  directives: (text) => readDirectives(text.replaceAll('\\n"', '}  '), wholeOf(text), /(?:#|<!--)[ \t]*$/),
  isCostly: SOURCE_CODE.isCostly,
  isCheckedOnRequest: true,
};
