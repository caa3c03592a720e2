import { counted } from '../text/wording';

/** The opcodes of the PGN standard's section 16.2.5, and those in wide use beside them. */
const MEANINGS = new Map(
  Object.entries({
    acd: 'Analysis count, depth: how many plies deep the search went.',
    acn: 'Analysis count, nodes: how many positions the search examined.',
    acs: 'Analysis count, seconds: how long the search took.',
    am: 'Avoid move: the moves that should not be played here.',
    bm: 'Best move: the moves judged best here.',
    ce: 'Centipawn evaluation: the score for the side to move, in hundredths of a pawn.',
    dm: 'Direct mate: the side to move mates in this many moves.',
    draw_accept: 'The side to move accepts a draw offer.',
    draw_claim: 'The side to move claims a draw.',
    draw_offer: 'The side to move offers a draw.',
    draw_reject: 'The side to move declines a draw offer.',
    eco: 'The code of the opening in the Encyclopaedia of Chess Openings.',
    fmvn: 'Fullmove number: the sixth field of a FEN.',
    hmvc: 'Halfmove clock: the fifth field of a FEN.',
    id: 'Identification: the name of this position in its test suite.',
    nic: 'The code of the opening in New In Chess.',
    noop: 'No operation: its operands are ignored.',
    pm: 'Predicted move: the move expected here.',
    pv: 'Predicted variation: the line of best play from here.',
    rc: 'Repetition count: how often this position has occurred.',
    resign: 'The side to move resigns.',
    sm: 'Supplied move: the move played here.',
    tcgs: 'Telecommunication, game selector: which of several games this is.',
    tcri: 'Telecommunication, receiver identification: an address and a name.',
    tcsi: 'Telecommunication, sender identification: an address and a name.',
    moves: 'The moves played from this position, as in a UCI "position" command.',
  }),
);

export function meaningOfOpcode(opcode: string): string | undefined {
  if (/^c\d$/.test(opcode)) return `Comment ${opcode[1]}: free text.`;
  if (/^v\d$/.test(opcode)) return `Variation name ${opcode[1]}: the name of the opening or line.`;
  if (/^D\d{1,2}$/.test(opcode))
    return `Perft: the number of legal move sequences of ${counted(Number(opcode.slice(1)), 'ply', 'plies')}.`;
  return MEANINGS.get(opcode);
}

/**
 * Whether an opcode gives moves, a score or a count, such as `bm` or `ce`. Those are true of one position only, whereas
 * a name or a comment may still be true after a move is played.
 */
export const describesPosition = (opcode: string): boolean =>
  /^(?:[abdps]m|pv|PV:|moves|ce|ac[dns]|D\d{1,2})$/.test(opcode);

export const takesOneMove = (opcode: string): boolean => opcode === 'pm' || opcode === 'sm';
