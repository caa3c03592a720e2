/** What a kind of place asks of the FEN that stands in it. Each container declares its own. */
export interface Policy {
  /** Whatever stands there is judged as a FEN. Otherwise it was found, and ends where the words stop fitting. */
  isDeclared: boolean;
  /** How many fields make it complete. With `any`, a bare placement is a diagram. */
  fields: 'six' | 'four' | 'any';
  /** Operations, moves, data or a comment may follow the fields. */
  hasTail: boolean;
  /** The teaching form, with bars between the fields, is no fault. */
  allowsBars: boolean;
  /** A Crazyhouse pocket after the fields is no fault. */
  allowsLatePocket?: boolean;
  /** What turns the line into a comment, if it has one to itself. */
  commentMark?: string;
}

/** The value of a tag or a cell: a complete FEN and nothing else. */
export const ALONE: Policy = { isDeclared: true, fields: 'six', hasTail: false, allowsBars: false };

/** Running text: prose, code, links and comments. */
export const FOUND: Policy = { isDeclared: false, fields: 'any', hasTail: false, allowsBars: true };
