import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import type * as z from 'zod/mini';
import type { Language } from '../../src/core/exercises/language.ts';
import type { MarkedCase } from '../../src/core/rounds/round.ts';
import type { Migration } from '../../src/core/saved/played.ts';
import type { Operation } from '../../src/core/worlds/arithmetic/calculation.ts';
import { createHost, type Host, type Report } from './host.ts';

/** What an author or an instructor may set. Each widget reads the options that apply to it. */
export interface WidgetOptions {
  readonly preset?: string | undefined;
  readonly seed?: number | undefined;
  readonly a?: number | undefined;
  readonly b?: number | undefined;
  readonly operation?: Operation | undefined;
  /** The name of one of the course's scenarios. Outside a lesson, also a scenario file: parsed, or as JSON text. */
  readonly scenario?: string | object | undefined;
  /** The language that an exercise in code opens in, until the reader chooses one. */
  readonly language?: Language | undefined;
  /** Widgets with the same host and the same trial name share one trial. */
  readonly trial?: string | undefined;
  /** The same cell is on the page already, further up. A widget may then show only what comes next. */
  readonly continued?: boolean | undefined;
}

/** One widget in one place. */
export interface Cell {
  readonly host: Host;
  readonly id: string;
  readonly options: WidgetOptions;
}

/** What a widget saves, and how that is graded. It has no view, so handed-in work is graded by the same code. */
export interface WorkDefinition<Work> {
  readonly schema: z.ZodMiniType<Work>;
  readonly initial: Work;
  /**
   * For a graded widget: names its deal and its marking, such as "evidence 2". Change it with either, and
   * work that was saved under another name opens as a record with the score that it had.
   */
  rules?(options: WidgetOptions): string;
  /** What stays on screen when the rules change: the reader's own words and code. */
  carry?(earlier: Work): Work;
  /** Set when a finished play keeps its score until a later one does better. */
  readonly keepsBest?: true;
  /** Fetches the migration of what format 1 saved for this widget. */
  formatOne?(): Promise<Migration>;
  /** The cases played so far, from which the gradebook tells what a class misread. */
  cases?(work: Work, options: WidgetOptions): readonly MarkedCase[];
  /** Why the widget cannot run with these options, if it cannot. */
  optionsProblem?(options: WidgetOptions): string | undefined;
  /** Undefined until the reader has seen a first outcome. */
  assess(work: Work, cell: Cell): Report | undefined;
  /**
   * For work that arrives from elsewhere: withdraws the grade from whatever a replay cannot make again.
   * Given the work as it `arrived`, it spares what has been run here since.
   */
  distrust?(work: Work, arrived?: Work): Work;
  /** What the reader wrote in their own words, for a person to read. It is never graded. */
  writing?(work: Work): readonly Writing[];
}

export interface Writing {
  readonly question: string;
  readonly answer: string;
  readonly isCode?: boolean;
}

/** The reader's choice of language, which every exercise in code follows. */
export const LANGUAGE_KEY = 'setting:language';

export const workKey = ({ id }: Pick<Cell, 'id'>): string => `cell:${id}`;
export const undoKey = ({ id }: Pick<Cell, 'id'>): string => `undo:${id}`;
export const trialKey = ({ id, options }: Pick<Cell, 'id' | 'options'>): string =>
  `trial:${options.trial ?? id}`;

export function readSaved<Value>(
  host: Pick<Host, 'read' | 'setAside'>,
  key: string,
  schema: z.ZodMiniType<Value>,
): Value | undefined {
  const saved = host.read(key);
  if (saved === undefined) return undefined;
  if (schema.safeParse(saved).success) return saved as Value;
  host.setAside(key);
  return undefined;
}

export interface LiveCell extends Cell {
  /** Says an outcome to a screen reader, and scrolls to the last `data-show` unless told to `stay`. */
  announce(message: string, stay?: boolean): void;
  /**
   * Makes a change that erases work, and offers to undo it for as long as the host keeps things.
   * `what` completes "Restores …", with no full stop. Without it, the widget's last report is quoted.
   */
  undoable(change: () => void, what?: string): void;
}

export const CellContext = createContext<LiveCell>({
  host: createHost(),
  id: '',
  options: {},
  announce() {},
  undoable() {},
});

export function useCell(): LiveCell {
  return useContext(CellContext);
}
