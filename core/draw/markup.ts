/**
 * Text for HTML or XML, as content or as a quoted attribute. Characters that XML forbids become U+FFFD.
 * Site generators would read a brace as the start of a template.
 */
export const escapeMarkup = (text: string): string =>
  text
    .replace(/(?![\t\r\n])[\p{Cc}\p{Cs}\ufffe\uffff]/gu, '\ufffd')
    .replace(/[&<>"'{\r\n]/g, (character) => `&#${character.charCodeAt(0)};`);

/** Escapes text for Markdown, also so that a URL or a mail address does not turn into a link. */
export const escapeMarkdown = (text: string): string => text.replace(/[\\`*_[\]<>&~|$@]|:(?=\S)|(?<=www)\./g, '\\$&');
