// Grades a body of work from its moves, with the same code that the widgets use.

import { trialKey, type WorkDefinition, type Writing, workKey } from '../../../components/host/cell.ts';
import { createHost, type Report } from '../../../components/host/host.ts';
import {
  mapWork,
  needsMigration,
  type Opened,
  openCell,
  standingOf,
  writeCell,
} from '../../../components/host/saved-work.ts';
import { readStudent, type Student } from '../../../components/host/student.ts';
import { answerKey } from '../../core/saved/format.ts';
import type { Migration } from '../../core/saved/played.ts';
import type { Outline, OutlineCell, OutlinePart, OutlineQuestion } from '../course/outline-types.ts';
import { type Answer, answerSchema, readAnswer } from '../notebook/entries.ts';
import { courseTotal, firstTryScore } from './total.ts';
import type { Entries } from './work-file.ts';

export type Definition = WorkDefinition<unknown> & { readonly migrate?: Migration | undefined };
export type Definitions = ReadonlyMap<string, Definition>;

/** A page that takes files may meet old work at any moment. */
export const withMigration = async (definition: WorkDefinition<unknown>): Promise<Definition> => ({
  ...definition,
  migrate: await definition.formatOne?.(),
});

export interface CellReview {
  readonly cell: OutlineCell;
  /** Undefined if it could not be replayed. */
  readonly opened: Opened<unknown> | undefined;
  readonly report: Report | undefined;
  readonly writing: readonly Writing[];
  /** A cell can hold work before it has anything to report. */
  readonly isBegun: boolean;
  readonly isDamaged: boolean;
}

export interface QuestionReview {
  readonly question: OutlineQuestion;
  /** `outdated` when it was answered in an earlier wording. */
  readonly answer: Answer | 'outdated' | 'damaged' | undefined;
  /** It was answered in the first release, which kept only the latest choice. */
  readonly isFirstUnknown: boolean;
}

export interface PartReview {
  readonly part: OutlinePart;
  readonly cells: readonly CellReview[];
  readonly questions: readonly QuestionReview[];
  /** The share of the questions that were right at the first try. */
  readonly firstTries: number;
}

export interface Review {
  readonly student: Student;
  readonly parts: readonly PartReview[];
  readonly total: number;
  /** The keys of the entries that could not be read. */
  readonly unreadable: readonly string[];
}

export function review(entries: Entries, outline: Outline, definitions: Definitions): Review {
  const unreadable = new Set<string>();
  const host = createHost({ read: (key) => entries.get(key), setAside: (key) => unreadable.add(key) });

  const reviewCell = (cell: OutlineCell): CellReview => {
    const definition = definitions.get(cell.widget) as Definition;
    try {
      const opened = openCell({ ...cell, host }, definition, definition.migrate);
      const writing = definition.writing?.(opened.current.work).filter(({ answer }) => answer.trim()) ?? [];
      const report = standingOf({ ...cell, host }, definition, opened);
      const isDamaged = unreadable.has(workKey(cell)) || (!report && unreadable.has(trialKey(cell)));
      const isBegun = report !== undefined || opened.current.work !== definition.initial;
      return { cell, opened, report, writing, isBegun, isDamaged };
    } catch {
      // Work can fit its schema and still be no game that could have been played.
      unreadable.add(workKey(cell));
      return { cell, opened: undefined, report: undefined, writing: [], isBegun: false, isDamaged: true };
    }
  };
  const reviewQuestion = (question: OutlineQuestion): QuestionReview => {
    const answer = readAnswer(host, question.id, question.fingerprint);
    const key = answerKey(question.id);
    if (answer)
      return { question, answer, isFirstUnknown: answerSchema.parse(entries.get(key)).first === undefined };
    const why = unreadable.has(key) ? 'damaged' : 'outdated';
    return { question, answer: entries.has(key) ? why : undefined, isFirstUnknown: false };
  };

  const parts = outline.map((part) => ({
    part,
    cells: part.cells.map(reviewCell),
    questions: part.questions.map(reviewQuestion),
    firstTries: firstTryScore(part, host),
  }));
  const reports = new Map(parts.flatMap(({ cells }) => cells.map(({ cell, report }) => [cell.id, report])));
  const total = courseTotal(outline, host, (id) => reports.get(id));
  return { student: readStudent(host), parts, total, unreadable: [...unreadable] };
}

/** The same work in today's format, without the grades that a replay cannot make again. What is damaged stays as it is. */
export function distrust(entries: Entries, outline: Outline, definitions: Definitions): Entries {
  const checked = new Map(entries);
  for (const each of outline.flatMap(({ cells }) => cells)) {
    let isDamaged = false;
    const setAside = (): void => {
      isDamaged = true;
    };
    const cell = {
      ...each,
      host: createHost({
        read: (key) => entries.get(key),
        write: (key, value) => checked.set(key, value),
        setAside,
      }),
    };
    const definition = definitions.get(cell.widget) as Definition;
    if (!needsMigration(cell, definition) && !(definition.distrust && entries.has(workKey(cell)))) continue;
    const opened = openCell(cell, definition, definition.migrate);
    if (!isDamaged)
      writeCell(
        cell,
        mapWork(opened, (work) => definition.distrust?.(work) ?? work),
      );
  }
  return checked;
}
