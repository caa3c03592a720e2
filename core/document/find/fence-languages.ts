/** The fences that hold chess, by their language. */

/** These hold FENs and keys. */
export const KEYED_LANGUAGES = ['fen', 'chess', 'chessboard'];
export const GAME_LANGUAGES = ['pgn', 'chessboard-pgn'];
export const CHESS_LANGUAGES = [...KEYED_LANGUAGES, ...GAME_LANGUAGES];

/** The first word after a fence's opening marks, in lower case. */
export const fenceLanguageOf = (info: string): string => /^[\w-]*/.exec(info.trim())?.[0].toLowerCase() ?? '';

/**
 * Returns a pattern for the opening of a fence in one of these languages, for use without parsing the Markdown. `then`
 * is a pattern for what must follow the language.
 */
export const openerOf = (languages: readonly string[], then = ''): RegExp =>
  new RegExp(`(?:\`\`\`|~~~)[ \\t]*(?:${languages.join('|')})(?![\\w-])${then}`, 'i');
