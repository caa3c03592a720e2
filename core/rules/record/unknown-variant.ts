import type { Span } from '../../text/spans';
import { quote } from '../../text/wording';
import { problem, type Problem, type Rule } from '../rule';

const UNKNOWN_VARIANT: Rule = {
  code: 'record/unknown-variant',
  level: 'hint',
  explanation: 'The rules of this variant are not modelled, so its positions and moves get no verdict.',
  example: '# fen-variant: Makruk\nrnsmksnr/8/pppppppp/8/8/PPPPPPPP/8/RNSKMSNR w - - 0 1',
};

export const VARIANT_RULES = [UNKNOWN_VARIANT];

export const unknownVariant = (span: Span, name: string): Problem =>
  problem(UNKNOWN_VARIANT, span, `The variant ${quote(name)} is not modelled, so its positions are not checked.`);
