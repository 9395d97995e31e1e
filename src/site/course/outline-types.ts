// The course's cells and questions, as much of them as is needed to grade somebody's work.
import type { WidgetOptions } from '../../../components/host/cell.ts';

export interface OutlineCell {
  readonly id: string;
  readonly label: string;
  /** Such as "2.1". */
  readonly number?: string | undefined;
  /** Whether its score counts towards the course's total. Absent when it only tells played from unplayed. */
  readonly grading?: 'counted' | 'extra' | undefined;
  /** It has left the course, and is here for those who have work in it. */
  readonly former?: true | undefined;
  readonly widget: string;
  readonly options: WidgetOptions;
}

export interface OutlineQuestion {
  readonly id: string;
  readonly prompt: string;
  readonly fingerprint: string;
  readonly options: readonly string[];
  readonly correct: number;
}

export interface OutlinePart {
  /** What every id in this part starts with. */
  readonly slug: string;
  readonly title: string;
  /** A lesson's number. */
  readonly number?: number;
  readonly cells: readonly OutlineCell[];
  readonly questions: readonly OutlineQuestion[];
}

export type Outline = readonly OutlinePart[];
