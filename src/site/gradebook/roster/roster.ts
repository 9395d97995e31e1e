// The gradebook that an LMS exported: who is in the class, and what its import needs back.

/** A column that can take the marks. */
export interface Target {
  readonly heading: string;
  /** Undefined where the export does not say. */
  readonly outOf?: number | undefined;
}

export interface Row {
  /** Empty under anonymous marking. */
  readonly name: string;
  /** The id that the LMS also puts in a file's name. Moodle's gradebook has none. */
  readonly id: string | undefined;
  /** The institution's own number for them, or else empty. */
  readonly number: string;
  /** All that they might type in place of a name. */
  readonly ids: readonly string[];
  /** Under the roster's `headings`. */
  readonly values: readonly string[];
  /** The targets in which they have a mark already. */
  readonly marked: readonly Target[];
  /** The LMS would ignore a new mark. */
  readonly isLocked: boolean;
}

export interface Roster {
  readonly lms: 'Canvas' | 'Moodle';
  /** Where its import file is taken. */
  readonly upload: string;
  /** The columns that go back, spelt as the import wants them. */
  readonly headings: readonly string[];
  readonly rows: readonly Row[];
  /** The last is the safe one. */
  readonly targets: readonly Target[];
}

export interface RosterFile extends Roster {
  readonly path: string;
}

export const NEW_COLUMN: Target = { heading: 'Tools and Evidence' };

/** A guess must not replace the marks of other work, so it is a new column unless one is plainly meant, and empty. */
export function likelyTarget({ rows, targets }: Roster): Target {
  const existing = targets.filter((each) => each !== NEW_COLUMN);
  const named = existing.filter(({ heading }) => /tools (and|&) evidence/i.test(heading));
  const isBlank = rows.every(({ marked }) => marked.length === 0);
  const [only, other] = named.length === 0 && isBlank ? existing : named;
  return only && !other && !rows.some(({ marked }) => marked.includes(only))
    ? only
    : (targets.at(-1) as Target);
}

/** An import may find a column by its title, so a new one must not share that. */
export function headingFor({ targets }: Roster, target: Target): string {
  if (target !== NEW_COLUMN) return target.heading;
  const titles = new Set(targets.map(({ heading }) => /^(.*) \(\d+\)$/.exec(heading)?.[1]));
  let title = target.heading;
  for (let count = 2; titles.has(title); count++) title = `${target.heading} ${count}`;
  return title;
}

/** Bytes that were not UTF-8 are read as this character. */
export const isGarbled = (text: string): boolean => text.includes('\ufffd');
