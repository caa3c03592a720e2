import { endOfLine, isBlankLine, lineAround } from '../../text/lines';
import { insert } from '../../text/spans';
import { lineAbove, type Comments } from '../split/container';

/** How the languages of source code write a comment on a line of its own. */

/** Each entry has the marks that open and close a comment, and the language ids and file extensions that use them. */
const MARKS: [opener: string, closer: string, names: string][] = [
  [
    '//',
    '',
    'c h cpp cc cxx hpp csharp cs d dart fsharp fs go groovy java javascript js mjs cjs javascriptreact jsx jsonc json5 kotlin kt objective-c objective-cpp pascal pas php rust rs scala swift typescript ts mts cts typescriptreact tsx typst typ zig asciidoc adoc',
  ],
  [
    '#',
    '',
    'python py ruby rb perl pl r julia jl shellscript sh bash zsh powershell ps1 yaml yml toml elixir ex exs nim crystal coffeescript coffee gdscript gd tcl makefile dockerfile properties feature',
  ],
  ['--', '', 'sql lua haskell hs elm ada'],
  ['%', '', 'latex tex erlang erl matlab prolog'],
  [';', '', 'clojure clj lisp el scheme scm racket rkt ini'],
  ["'", '', 'vb'],
  ['<!--', ' -->', 'html htm xhtml xml svg vue svelte'],
];

/** A line that has to stay first: `#!/bin/sh`, `<?php`, `<?xml` or `<!DOCTYPE`. */
const FIRST_LINE = /^\ufeff?(?:#!|<[?!](?!--))/;

function commentsBetween(opener: string, closer: string): Comments {
  const commented = (directive: string): string => `${opener} ${directive}${closer}`;
  return {
    silencing: (text, offset, directive, lineEnd) => lineAbove(text, offset, commented(directive), lineEnd),
    atTop: (text, directive, lineEnd) =>
      FIRST_LINE.test(text)
        ? insert(endOfLine(text, 0), lineEnd + commented(directive))
        : lineAbove(text, 0, commented(directive), lineEnd),
    fitsAbove(text, offset, lineBefore) {
      const before = text.slice(lineAround(text, offset).start, offset);
      // A comment would land inside a string if the FEN begins its line, and would cut a line continued by a backslash.
      if (isBlankLine(before) || lineBefore.trimEnd().endsWith('\\')) return false;
      // Among the elements of JSX "//" is text, and in a page's script "<!--" is no comment.
      return /^\s*</.test(before) === (opener === '<!--');
    },
  };
}

/** The way to write comments in each language, keyed both by language id and by file extension. */
export const COMMENTS_BY_NAME: ReadonlyMap<string, Comments> = new Map(
  MARKS.flatMap(([opener, closer, names]) => {
    const comments = commentsBetween(opener, closer);
    return names.split(' ').map((name) => [name, comments] as const);
  }),
);
