// A CSV's rows under its headings, wherever those are and however they are spelt.
import Papa from 'papaparse';

export interface Line {
  /** As a spreadsheet numbers it. */
  readonly number: number;
  readonly cells: readonly string[];
  /** Empty if there is no such column. */
  at(heading: string): string;
}

export interface Table {
  readonly headings: readonly string[];
  readonly lines: readonly Line[];
  has(heading: string): boolean;
}

const DELIMITERS = [',', ';', '\t', '|', ':'];
const MOST_ROWS_ABOVE = 50;

const plain = (heading: string): string => heading.toLowerCase().replace(/[\s_-]/g, '');

/** The headings are the first row that `isHeader`, and that also settles the separator. Throws on a broken quote. */
export function tableIn(text: string, isHeader: (has: Table['has']) => boolean): Table | undefined {
  const lines = text.replace(/\r\n?/g, '\n');
  for (const delimiter of DELIMITERS) {
    const config = { delimiter, newline: '\n' as const, transform: (value: string) => value.trim() };
    const top = Papa.parse<string[]>(lines, { ...config, preview: MOST_ROWS_ABOVE }).data;
    const start = top.findIndex((row) => isHeader((name) => row.map(plain).includes(plain(name))));
    const headings = top[start];
    if (!headings) continue;
    const { data, errors } = Papa.parse<string[]>(lines, config);
    if (errors[0]) throw new Error(`Row ${(errors[0].row ?? 0) + 1} has a quotation mark out of place.`);
    const places = new Map(headings.map((heading, place) => [plain(heading), place] as const).reverse());
    const all = data.map((cells, index) => ({
      number: index + 1,
      cells,
      at: (heading: string) => cells[places.get(plain(heading)) ?? -1] ?? '',
    }));
    return {
      headings,
      lines: all.slice(start + 1).filter(({ cells }) => cells[0] !== headings[0] || cells[1] !== headings[1]),
      has: (heading) => places.has(plain(heading)),
    };
  }
  return undefined;
}
