export type Separator = ',' | ';';

/** Where a comma marks decimals, Excel expects semicolons between a CSV's fields. */
export const separatorFor = (locale: string): Separator =>
  (0.5).toLocaleString(locale).includes(',') ? ';' : ',';
