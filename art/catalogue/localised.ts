export interface Localised {
  th: string;
  en: string;
}
