import { addClaimsOfRows } from '../claims/find-claims';
import type { Container } from '../split/container';
import type { BlockContext } from '../split/context';
import type { Analysis } from './analysis';

/** Finds a block's FENs, games and claims. Costly searches, such as the proof of a mate, are left to `checkBlock`. */
export function analyseBlock(container: Container, text: string, context: BlockContext): Analysis {
  const analysis = container.analyse(text, context);
  if (container.isRow) addClaimsOfRows(analysis, text, container.isRow);
  return analysis;
}

/** A block's text and context, with the analysis that follows from those two. */
export interface BlockAnalysis {
  text: string;
  context: BlockContext;
  analysis: Analysis;
}
