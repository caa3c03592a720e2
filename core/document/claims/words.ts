/** The words of claims, in the languages whose moves we read. All are in lower case. */

const wordsIn = (text: string): string[] => text.trim().split(/\s+/);

export const MATE = wordsIn('mate mates checkmate checkmates mat matt schachmatt matto matti mát мат');

export const WHITE = wordsIn(`white white's weiß weiss wit blancs blancas bianco brancas białe białych bílý világos
  beyaz beyazda белые белых vit hvid hvit valkea valkean hvítur`);

export const BLACK = wordsIn(`black black's schwarz zwart noirs negras nero pretas czarne czarnych černý sötét siyah
  siyahta чёрные черные чёрных черных svart sort musta mustan svartur`);

/** With a side, any of these says that it is that side's turn. */
export const TURN = wordsIn(`move moves play plays turn zug zieht zet speelt trait jouent juegan mueven muove jogam ruch
  zaczynają tahu lép indul hamle oynar ход начинают draget drar trækket trækker trekket trekker siirto siirtää leik`);

/** By the number, from one on. */
export const NUMBERS = [
  'one eins einem een één un une uno una uma jednym jednom egy bir один ett et yhdessä einum',
  'two zwei twee deux dos due dois dwóch dvou két iki два två to kahdessa tveimur',
  'three drei drie trois tres tre três trzech třech három üç три kolmessa þremur',
  'four vier quatre cuatro quattro quatro czterech čtyřech négy dört четыре fyra fire neljässä fjórum',
  'five fünf vijf cinq cinco cinque pięciu pěti öt beş пять fem viidessä fimm',
  'six sechs zes seis sei sześciu šesti hat altı шесть sex seks kuudessa',
].map(wordsIn);

/** Before the number of moves. */
export const IN = wordsIn('in en em w we v ve в i í');

/** After the number of moves. Hungarian, Finnish and Turkish put their "in" here. */
export const MOVES = wordsIn(`move moves zug zügen zet zetten coup coups jugada jugadas mossa mosse lance lances
  posunięciu posunięciach ruchu ruchach tahu tazích tahem lépésben hamlede ход хода ходов drag træk trekk siirrossa
  siirrolla leik leikjum`);

export const AND = wordsIn('and und en et y e i a és ve и och og ja');

/** What else a claim may hold. A sentence with any other word says something that we do not understand. */
export const FILLERS = wordsIn(`to the find finds has gives give delivers deliver forces force forced can is it it's
  am setzt aan geeft les aux font las los dan il dà as dão dają na dá ad eder ставят дают vid sätter sætter setter
  tekee á puzzle problem`);

/** Anywhere in the text, these make a mate something other than the task. */
export const NO_CLAIM =
  /threat|help|self|reflex|series|droh|hilf|selbst|dreig|menac|amenaz|minacc|amea[cç]|gro[zź]|hroz|fenyeget|tehdit|гро[зж]|обратн|кооперат|hotar|truer|uhkaa|hótar/iu;
