import { wholeOf } from '../../text/spans';
import { addRecord, emptyAnalysis } from '../block-analysis';
import type { Container } from '../container';
import { lineBlockEnd, readDirectives } from '../directives';
import { findFens } from '../find/in-prose';

const ANY_COMMENT = /(?:\/\/|\/\*|[#;*%']|--)[/*#;! \t]*$/;

/** Any other text. FENs are found in it line by line, and it is never rewritten. */
export const SOURCE_CODE: Container = {
  languages: [],
  extensions: [],
  blockEnd: lineBlockEnd,
  analyse(text, context) {
    const analysis = emptyAnalysis();
    for (const located of findFens(text, wholeOf(text))) addRecord(analysis, located, context);
    return analysis;
  },
  directives: (text) => readDirectives(text, wholeOf(text), ANY_COMMENT),
  // Tests hold wrong FENs on purpose.
  isCheckedOnRequest: true,
};
