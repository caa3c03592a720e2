import { START_PLACEMENT } from '../../chess/board';
import { mayPartColumns } from '../../fen/declared-words';
import type { FenRecord } from '../../fen/record';
import { FIELD_NAMES, FIELD_TITLES, type Slip } from '../../fen/types';
import { covering, insert, minimalEdits, part, replace, type Token } from '../../text/spans';
import { list, quote } from '../../text/wording';
import { problem, type Problem, type Rule } from '../rule';
import { quotedWithLookAlike } from '../shared';

/** Rules about how the fields are laid out. */

const MISSING_FIELD: Rule = {
  code: 'record/missing-field',
  level: 'error',
  explanation: 'A field is left out although later ones are written. An empty field is written `-`.',
  example: `${START_PLACEMENT} w KQkq 0 1`,
  hasRepairs: true,
};

const EXTRA_FIELD: Rule = {
  code: 'record/extra-field',
  level: 'error',
  explanation: 'A word fits none of the six fields.',
  example: `${START_PLACEMENT} w KQkq - - 0 1`,
  fix: 'Moves a Crazyhouse pocket behind the placement.',
  hasRepairs: true,
};

const MISSING_SPACE: Rule = {
  code: 'record/missing-space',
  level: 'error',
  explanation: 'Two fields touch.',
  example: `${START_PLACEMENT} wKQkq - 0 1`,
  fix: 'Inserts the space.',
  hasRepairs: true,
};

const FIELD_ORDER: Rule = {
  code: 'record/field-order',
  level: 'error',
  explanation: 'The order is placement, side to move, castling, en passant, halfmove clock, fullmove number.',
  example: `${START_PLACEMENT} KQkq w - 0 1`,
  fix: 'Puts the fields in order.',
};

const SEPARATOR: Rule = {
  code: 'record/separator',
  level: 'error',
  explanation: 'Fields are separated by plain spaces, not by underscores, commas or no-break spaces.',
  example: `${START_PLACEMENT}_w_KQkq_-_0_1`,
  fix: 'Writes plain spaces.',
  hasRepairs: true,
};

const SPACING: Rule = {
  code: 'record/spacing',
  level: 'hint',
  explanation: 'The standard puts one space between fields. Nearly all programs accept more, or a tab.',
  example: `${START_PLACEMENT} w  KQkq - 0 1`,
  fix: 'Writes one space.',
};

export const LAYOUT_RULES = [MISSING_FIELD, EXTRA_FIELD, MISSING_SPACE, FIELD_ORDER, SEPARATOR, SPACING];

type SlipOf<Kind extends Slip['kind']> = Extract<Slip, { kind: Kind }>;

function missingField({ fen }: FenRecord, { names, gap }: SlipOf<'missing'>): Problem {
  // With only one dash, either the castling or the en passant field may be the missing one.
  const isEither = names.length === 1 && names[0] === 'enPassant' && fen.castling?.text === '-';
  const titles = list(names.map((name) => (name === 'side' ? FIELD_TITLES.side : `${FIELD_TITLES[name]} field`)));
  const advice = names[0] === 'side' ? 'Write w or b for the side.' : 'An empty field is written -.';
  const message = `The ${isEither ? 'castling or the en passant field' : titles} ${names.length > 1 ? 'are' : 'is'} missing. ${advice}`;
  return problem(MISSING_FIELD, gap, message);
}

function extraField({ fen }: FenRecord, slips: SlipOf<'extra'>[]): Problem {
  const [{ token }] = slips;
  const words = covering(token, slips[slips.length - 1].token);
  const text = fen.text.slice(words.start, words.end);
  const isLast = fen.fullmove !== undefined && token.start >= fen.fullmove.end;
  const reason = isLast ? 'a FEN ends with the fullmove number' : 'it fits none of the six fields';
  return problem(EXTRA_FIELD, words, `${quotedWithLookAlike(text)} does not belong here: ${reason}.`);
}

function latePocket({ fen }: FenRecord, pocket: Token): Problem {
  const inBrackets = `[${pocket.text.replace(/[[\]]/g, '')}]`;
  const fieldsEnd = fen.text.slice(0, pocket.start).trimEnd().length;
  const edits = [insert(fen.placement.end, inBrackets), replace({ start: fieldsEnd, end: pocket.end }, '')];
  const message = `${quote(pocket.text)} is a Crazyhouse pocket as Chess.com writes it. Other programs want ${inBrackets} behind the placement.`;
  return problem(EXTRA_FIELD, pocket, message, {
    fixes: () => [{ title: 'Move the pocket behind the placement', edits }],
  });
}

function fieldOrder({ tokens, ordered }: SlipOf<'shuffled'>): Problem {
  const moved = tokens.filter((token, slot) => token.text !== ordered[slot].text);
  const wanted = ordered.map(({ text }) => text).join(' ');
  const edits = tokens.flatMap((token, slot) => minimalEdits(token.text, ordered[slot].text, token.start));
  const message = `The fields are out of order. Side to move, castling, en passant and the counters make ${quote(wanted)}.`;
  // If a number has to move, it is a guess which counter it is.
  const safe = moved.every(({ text }) => !/^\d+$/.test(text));
  return problem(FIELD_ORDER, covering(moved[0] ?? tokens[0], moved.at(-1) ?? tokens[0]), message, {
    fixes: () => [{ title: 'Put the fields in order', edits, safe }],
  });
}

function separator({ fen }: FenRecord, { gaps }: SlipOf<'separator'>): Problem {
  const edits = gaps.map((gap) => replace(gap, gap.start >= fen.end ? '' : ' '));
  const written = quotedWithLookAlike(gaps[0].text.replace(/^ +| +$/g, ''));
  const message =
    gaps[0].start >= fen.end
      ? `${written} does not belong after the last field.`
      : `Fields are separated by a plain space, not by ${written}.`;
  // If the FEN has other slips too, text with underscores may be a file's name, so the fix is not safe.
  const isSound = FIELD_NAMES.every((name) => fen[name]?.valid !== false) && fen.slips.length === 1;
  const safe = gaps.every((gap) => !mayPartColumns(fen, gap) && (isSound || /^\s+$/.test(gap.text)));
  return problem(SEPARATOR, gaps[0], message, {
    fixes: () => [{ title: 'Separate the fields by plain spaces', edits, safe }],
  });
}

function missingSpace({ token, at, stray }: SlipOf<'glued'>): Problem {
  if (stray > 0) {
    const between = part(token, at, at + stray);
    return problem(
      MISSING_SPACE,
      between,
      `A space belongs in place of ${quotedWithLookAlike(between.text)}: a field ends here.`,
      {
        fixes: () => [{ title: 'Change to a space', edits: [replace(between, ' ')] }],
      },
    );
  }
  return problem(MISSING_SPACE, token, `A space is missing before ${quote(token.text.slice(at))}.`, {
    fixes: () => [{ title: 'Insert a space', edits: [insert(token.start + at, ' ')], safe: true }],
  });
}

/** Extra spaces are reported only in a declared FEN, since a FEN in prose is often aligned with spaces. */
function spacing({ fen }: FenRecord, { gap }: SlipOf<'spacing'>): Problem {
  return problem(SPACING, gap, 'One space is enough between fields.', {
    fixes: () => [
      { title: 'Write one space', edits: minimalEdits(gap.text, ' ', gap.start), safe: !mayPartColumns(fen, gap) },
    ],
  });
}

export function checkLayout(record: FenRecord, problems: Problem[]): void {
  // Extra words in a row are one slip.
  const runs: SlipOf<'extra'>[][] = [];
  for (const slip of record.fen.slips) {
    if (slip.kind === 'missing') problems.push(missingField(record, slip));
    else if (slip.kind === 'shuffled') problems.push(fieldOrder(slip));
    else if (slip.kind === 'separator') problems.push(separator(record, slip));
    else if (slip.kind === 'glued') problems.push(missingSpace(slip));
    else if (slip.kind === 'extra') {
      if (runs.at(-1)?.at(-1)?.token === slip.previous) runs[runs.length - 1].push(slip);
      else runs.push([slip]);
    } else if (record.located.policy.isDeclared) problems.push(spacing(record, slip));
  }
  for (const run of runs) problems.push(extraField(record, run));
  if (record.fen.latePocket && !record.located.policy.allowsLatePocket)
    problems.push(latePocket(record, record.fen.latePocket));
}
