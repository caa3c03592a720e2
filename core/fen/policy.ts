/** What is expected of a FEN in a certain place, such as a tag or a line of a file. Each container sets its own. */
export interface Policy {
  /** True if any text there must be a FEN. False if the FEN was found in other text, and ends where that resumes. */
  isDeclared: boolean;
  /** How many fields make it complete. With `any`, a bare placement is a diagram. */
  fields: 'six' | 'four' | 'any';
  /** Operations, moves, data or a comment may follow the fields. */
  hasTail: boolean;
  /** Bars between the fields, as tutorials write them ("w | KQkq | -"), are not a problem. */
  allowsBars: boolean;
  /** A Crazyhouse pocket after the fields is not a problem. */
  allowsLatePocket?: boolean;
  /** It stands in a table, where quotes may hold the cell together. */
  isCell?: boolean;
  /** The mark that comments out the FEN's line. It is set only where a FEN has a line to itself. */
  commentMark?: string;
}

/** The value of a tag or a cell: a complete FEN and nothing else. */
export const ALONE: Policy = { isDeclared: true, fields: 'six', hasTail: false, allowsBars: false };

/** Running text: prose, code, links and comments. */
export const FOUND: Policy = { isDeclared: false, fields: 'any', hasTail: false, allowsBars: true };
