export interface Row {
  what: string;
  measured: string;
  isMet: boolean;
}
