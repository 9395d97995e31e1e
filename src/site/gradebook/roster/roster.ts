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

export const NEW_COLUMN: Target = { heading: 'Tools and Evidence' };

/** A guess must not replace the marks of other work, so it is a new column unless the choice is plain. */
export function likelyTarget({ rows, targets }: Roster): Target {
  const existing = targets.filter((each) => each !== NEW_COLUMN);
  const named = existing.filter(({ heading }) => /tools (and|&) evidence/i.test(heading));
  const isBlank = rows.every(({ marked }) => marked.length === 0);
  const [only, other] = named.length === 0 && isBlank ? existing : named;
  return only && !other ? only : (targets.at(-1) as Target);
}
