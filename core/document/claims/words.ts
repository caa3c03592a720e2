/** The words of claims, in the languages whose moves we read. All are in lower case. */

const wordList = (text: string): string[] => text.trim().split(/\s+/);

export const MATE = wordList('mate mates checkmate checkmates mat matt schachmatt matto matti mát мат');

export const WHITE = wordList(`white white's weiß weiss wit blancs blancas bianco brancas białe białych bílý világos
  beyaz beyazda белые белых vit hvid hvit valkea valkean hvítur albul valge`);

export const BLACK = wordList(`black black's schwarz zwart noirs negras nero pretas czarne czarnych černý sötét siyah
  siyahta чёрные черные чёрных черных svart sort musta mustan svartur negrul must`);

/** These verbs and nouns can give a side the move, as in "Black to play" and "Trait aux Noirs". */
export const TURN =
  wordList(`move moves play plays turn zug zieht zet speelt trait jouent juegan mueven muove jogam ruch
  zaczynają tahu lép indul hamle oynar ход начинают draget drar trækket trækker trekket trekker siirto siirtää leik mutare mută käigul käib`);

/** Directly before one of `TURN`, these set a task: "to move", "am Zug". */
export const TO = wordList('to am aan na vid i á la');

/** The words for each number of moves, from one to six. */
export const NUMBERS = [
  'one eins einem een één un une uno una uma jednym jednom egy bir один ett et yhdessä einum',
  'two zwei twee deux dos due dois dwóch dvou két iki два två to kahdessa tveimur',
  'three drei drie trois tres tre três trzech třech három üç три kolmessa þremur',
  'four vier quatre cuatro quattro quatro czterech čtyřech négy dört четыре fyra fire neljässä fjórum',
  'five fünf vijf cinq cinco cinque pięciu pěti öt beş пять fem viidessä fimm',
  'six sechs zes seis sei sześciu šesti hat altı шесть sex seks kuudessa',
].map(wordList);

/** These stand before the number of moves, as in "mate in two". */
export const IN = wordList('in en em w we v ve в i í');

/** These stand after the number of moves. In Hungarian, Finnish and Turkish they also carry the "in". */
export const MOVES = wordList(`move moves zug zügen zet zetten coup coups jugada jugadas mossa mosse lance lances
  posunięciu posunięciach ruchu ruchach tahu tazích tahem lépésben hamlede ход хода ходов drag træk trekk siirrossa
  siirrolla leik leikjum`);

export const AND = wordList('and und en et y e i a és ve и och og ja');

/** These add nothing to a phrase's meaning, as in "It is Black's turn" and "Juegan las negras". */
export const FILLERS = wordList(`the is it it's les aux las los il as`);

/** A claim of mate may also hold these, as in "Find the mate in two" and "White gives mate in two". */
export const BESIDE_MATE = wordList(`find finds has gives give delivers deliver forces force forced can setzt geeft font
  dan dà dão dają dá ad eder ставят дают sätter sætter setter tekee`);

/** These may stand before a number that is no count of moves, as in "Puzzle 12 mate in two". */
export const LABELS = wordList('puzzle problem');

/** A word for a threat, with any ending. The mate in its sentence is only threatened, as in "Threat: mate in 2". */
export const THREAT =
  /(?<!\p{L})(?:threat|droh|dreig|menac|amenaz|minacc|amea[cç]|gro[zź]|hroz|fenyeget|tehdit|у?гро[зж]|hotar|truer|uhkaa|hótar)/iu;

/** The name of another kind of problem. A "Mate in 2" beside the tag `[Event "Helpmates"]` is no forced mate. */
export const OTHER_KIND =
  /(?<!\p{L})(?:(?:help|self|reflex|series|hilfs?|selbst)[- ]?(?:mat[et]?s?|movers?)(?!\p{L})|обратн|кооперат)/iu;
