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
  /** The FEN is a cell of a table. Quotes round it may be the table's own syntax, so removing them is not safe. */
  isCell?: boolean;
  /** The mark, such as `#`, that turns the FEN's line into a comment. It is set only where a FEN has its own line. */
  commentMark?: string;
}

/** The policy for the value of a tag or a cell, which is a complete FEN and nothing else. */
export const ALONE: Policy = { isDeclared: true, fields: 'six', hasTail: false, allowsBars: false };

/** The policy for a FEN that is found in running text: prose, code, links and comments. */
export const FOUND: Policy = { isDeclared: false, fields: 'any', hasTail: false, allowsBars: true };
