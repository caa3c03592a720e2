import type { Color } from 'chessops/types';
import { languageCodeOf } from '../pgn/languages';
import type { Style } from './picture';

/** The few words that an exported page or a worksheet adds to its source. The translations are model-made. */

export interface PageWords {
  toMove: Record<Color, string>;
  /** The word for "solutions", written as it stands in the heading "Title: solutions". */
  solutions: string;
  name: string;
  /** The word before the opponent's move that leads to a puzzle, as in "After 12... Nf6". */
  after: string;
  or: string;
  /** The word before a move to avoid, as in "Not 1. Qxb7". */
  not: string;
  steps: Record<'first' | 'back' | 'forward' | 'last', string>;
  /** The titles of GitHub's alerts, such as `[!NOTE]`. */
  alerts: ReadonlyMap<string, string>;
}

/** For each language: the words of a worksheet, of the buttons under a board, and of alerts. */
const ROWS: Record<string, [sheet: string, steps: string, alerts: string]> = {
  en: [
    'White to move|Black to move|solutions|Name|After|or|Not',
    'Start|Previous move|Next move|End of the line',
    'Note|Tip|Important|Warning|Caution',
  ],
  de: [
    'Weiß am Zug|Schwarz am Zug|Lösungen|Name|Nach|oder|Nicht',
    'Anfang|Voriger Zug|Nächster Zug|Ende der Variante',
    'Hinweis|Tipp|Wichtig|Warnung|Vorsicht',
  ],
  nl: [
    'Wit aan zet|Zwart aan zet|oplossingen|Naam|Na|of|Niet',
    'Begin|Vorige zet|Volgende zet|Einde van de variant',
    'Opmerking|Tip|Belangrijk|Waarschuwing|Let op',
  ],
  fr: [
    'Trait aux Blancs|Trait aux Noirs|solutions|Nom|Après|ou|Pas',
    'Début|Coup précédent|Coup suivant|Fin de la variante',
    'Remarque|Conseil|Important|Avertissement|Attention',
  ],
  es: [
    'Juegan las blancas|Juegan las negras|soluciones|Nombre|Tras|o|No',
    'Inicio|Jugada anterior|Jugada siguiente|Final de la variante',
    'Nota|Consejo|Importante|Advertencia|Precaución',
  ],
  it: [
    'Muove il Bianco|Muove il Nero|soluzioni|Nome|Dopo|oppure|Non',
    'Inizio|Mossa precedente|Mossa successiva|Fine della variante',
    'Nota|Suggerimento|Importante|Avviso|Attenzione',
  ],
  pt: [
    'Jogam as brancas|Jogam as pretas|soluções|Nome|Após|ou|Não',
    'Início|Lance anterior|Lance seguinte|Fim da variante',
    'Nota|Dica|Importante|Aviso|Cuidado',
  ],
  pl: [
    'Ruch białych|Ruch czarnych|rozwiązania|Imię i nazwisko|Po|lub|Nie',
    'Początek|Poprzedni ruch|Następny ruch|Koniec wariantu',
    'Uwaga|Wskazówka|Ważne|Ostrzeżenie|Przestroga',
  ],
  cs: [
    'Bílý na tahu|Černý na tahu|řešení|Jméno|Po|nebo|Ne',
    'Začátek|Předchozí tah|Další tah|Konec varianty',
    'Poznámka|Tip|Důležité|Varování|Pozor',
  ],
  hu: [
    'Világos lép|Sötét lép|megoldások|Név|Az utolsó lépés:|vagy|Nem',
    'Kezdőállás|Előző lépés|Következő lépés|A változat vége',
    'Megjegyzés|Tipp|Fontos|Figyelmeztetés|Vigyázat',
  ],
  tr: [
    'Hamle beyazda|Hamle siyahta|çözümler|Ad|Son hamle:|veya|Yanlış:',
    'Başlangıç|Önceki hamle|Sonraki hamle|Varyantın sonu',
    'Not|İpucu|Önemli|Uyarı|Dikkat',
  ],
  ru: [
    'Ход белых|Ход чёрных|решения|Имя|После|или|Не',
    'Начало|Предыдущий ход|Следующий ход|Конец варианта',
    'Примечание|Совет|Важно|Предупреждение|Осторожно',
  ],
  sv: [
    'Vit vid draget|Svart vid draget|lösningar|Namn|Efter|eller|Inte',
    'Början|Föregående drag|Nästa drag|Slutet av varianten',
    'Obs|Tips|Viktigt|Varning|Se upp',
  ],
  da: [
    'Hvid i trækket|Sort i trækket|løsninger|Navn|Efter|eller|Ikke',
    'Start|Forrige træk|Næste træk|Slutningen af varianten',
    'Bemærk|Tip|Vigtigt|Advarsel|Pas på',
  ],
  no: [
    'Hvit i trekket|Svart i trekket|løsninger|Navn|Etter|eller|Ikke',
    'Start|Forrige trekk|Neste trekk|Slutten av varianten',
    'Merk|Tips|Viktig|Advarsel|Forsiktig',
  ],
  fi: [
    'Valkean siirto|Mustan siirto|ratkaisut|Nimi|Edellinen siirto:|tai|Ei',
    'Alku|Edellinen siirto|Seuraava siirto|Muunnelman loppu',
    'Huomautus|Vinkki|Tärkeää|Varoitus|Varo',
  ],
  is: [
    'Hvítur á leik|Svartur á leik|lausnir|Nafn|Eftir|eða|Ekki',
    'Upphaf|Fyrri leikur|Næsti leikur|Lok afbrigðis',
    'Athugið|Ábending|Mikilvægt|Viðvörun|Varúð',
  ],
  ro: [
    'Albul la mutare|Negrul la mutare|soluții|Nume|După|sau|Nu',
    'Început|Mutarea anterioară|Mutarea următoare|Sfârșitul variantei',
    'Notă|Sfat|Important|Avertisment|Atenție',
  ],
  et: [
    'Valge käigul|Must käigul|lahendused|Nimi|Eelmine käik:|või|Mitte',
    'Algus|Eelmine käik|Järgmine käik|Variandi lõpp',
    'Märkus|Nõuanne|Tähtis|Hoiatus|Ettevaatust',
  ],
};

const ALERT_KINDS = ['note', 'tip', 'important', 'warning', 'caution'];

/** Returns the words in a language, or in English if `ROWS` lacks that language. */
export function pageWordsIn(lang = 'en'): PageWords {
  const code = languageCodeOf(lang);
  const [sheet, steps, alerts] = (Object.hasOwn(ROWS, code) ? ROWS[code] : ROWS.en).map((words) => words.split('|'));
  const [white, black, solutions, name, after, or, not] = sheet;
  const [first, back, forward, last] = steps;
  return {
    ...{ toMove: { white, black }, solutions, name, after, or, not },
    steps: { first, back, forward, last },
    alerts: new Map(ALERT_KINDS.map((kind, index) => [kind, alerts[index]])),
  };
}

/** Adds `toMove` to the style for a page that is not in English, so that no board's alternative text is in English. */
export function styleIn(lang: string | undefined, style: Style): Style {
  const { toMove } = pageWordsIn(lang);
  return toMove.white === pageWordsIn('en').toMove.white ? style : { ...style, toMove };
}
