export const HELP = `Usage: fen COMMAND [OPTIONS]

Commands:
  check [PATH...]   Report the problems of FENs and moves
  fix [PATH...]     Apply the fixes that involve no guess
  find FEN [PATH...]
                    Print every FEN and move with that position, whatever the counters
  explain FEN       Print the board and every field in words
  explain CODE      Print what a diagnostic's code means, with an example
  svg FEN           Draw the board as SVG
  solve FEN         Print the shortest forced mate, with every key
  export FILE       Make a page, a copy with images or a worksheet
  lsp               Run the language server over standard input and output

In place of a FEN, find, explain, svg and solve take moves, such as "1. e4 e5 2. Nf3".
A PATH is a file, a folder, a pattern or - for standard input. A named file may be of any kind.
A folder is searched for .fen, .epd, .pgn and Markdown files that git does not ignore.
The nearest .fenrc.json above a file sets rule levels, variant, notation, and paths to ignore or include.

Options of check and fix:
  --rule CODE=LEVEL       Set a code or group to error, warning, information, hint or off
  --variant NAME          The variant of positions that name none (also for the other commands)
  --notation CODE         The language of the piece letters in moves, such as de (also for the other commands)
  --encoding NAME         Such as windows-1251, for files without a byte order mark (also for find and export)
  --stdin-filename NAME   The name of standard input, whose extension says how to read it
  --format FORMAT         check: text, json, github or sarif; find: text or json
  --jobs NUMBER           check, find: the most threads to use; by default one per core, up to 4
  --quiet                 check: only errors and warnings
  --statistics            check: a count for each code
  --all                   check: list every problem, and do not fold a code's repeats
  --apply CODE            fix: also apply this rule's first fix, although it is a guess
  --dry-run               fix: print a diff and change nothing

Options of export:
  --to FORM               html from Markdown or PGN; markdown from Markdown; worksheet from any file
  --out PATH              Where to write; without it, HTML goes to standard output
  --force                 Replace a file there that is not an unedited export of this source
  --figurines             Show moves with figurines in place of their letters
  --lang CODE             The language of the page's own words, in place of front matter's lang
  --range FIRST-LAST      worksheet: only these positions, counted from 1
  --first-move WHO        worksheet: solver or opponent plays the first move in a table's rows

Options of svg:
  --arrows LIST           Such as "e2->e4 g1->f3/red"
  --squares LIST          Such as "e4 f7/blue"
  --caption TEXT
  --size PIXELS           The width of the board

Options of explain, svg and export:
  --orientation SIDE      white, black or side-to-move
  --colors NAME           brown, blue, green or grey
  --no-coordinates

  -h, --help              Print this text
  --version               Print the version

Exit code: 0 if all is well, 1 if an error or a warning remains, 2 if fen could not run.
find exits 1 if it finds no place, and solve if it finds no mate.
`;
