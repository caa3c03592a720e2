/** Text for HTML or XML, as content or as a quoted attribute. Characters that XML forbids become U+FFFD. */
export const escapeMarkup = (text: string): string =>
  text
    .replace(/(?![\t\r\n])[\p{Cc}\p{Cs}\ufffe\uffff]/gu, '\ufffd')
    .replace(/[&<>"'\r\n]/g, (character) => `&#${character.charCodeAt(0)};`);
