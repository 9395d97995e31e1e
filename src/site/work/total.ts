// The one rule for a total of the whole course. The gradebook, /work/ and the course's SCORM package all use it.

import type { Host, Report } from '../../../components/host/host.ts';
import { scoreIn } from '../../core/rounds/report.ts';
import { listOf } from '../../core/text/words.ts';
import type { Outline, OutlinePart } from '../course/outline-types.ts';
import { readAnswer } from '../notebook/entries.ts';

type Source = Pick<Host, 'read' | 'setAside'>;

export const questionsId = ({ slug }: OutlinePart): string => `${slug}#questions`;

/** The ids of the cells and the sets of questions that are worth a point each. */
export function pointsIn(outline: Outline): string[] {
  return outline.flatMap((part) => [
    ...part.cells.filter(({ grading }) => grading === 'counted').map(({ id }) => id),
    ...(part.questions.length > 0 ? [questionsId(part)] : []),
  ]);
}

export function totalRule(outline: Outline): string {
  const numbers = outline.flatMap(({ cells }) =>
    cells.flatMap(({ grading, number }) => (grading === 'counted' && number) || []),
  );
  return `Cells ${listOf(numbers)} are worth one point each, and so is each lesson’s set of questions, marked on first tries. A cell earns its score once it is finished. The other cells and the workshop are not counted.`;
}

/** The share of a lesson's questions that were right at the first try. */
export function firstTryScore({ questions }: OutlinePart, source: Source): number {
  const right = questions.filter(
    ({ id, fingerprint, correct }) => readAnswer(source, id, fingerprint)?.first === correct,
  );
  return right.length / (questions.length || 1);
}

/** From 0 to 1, given a score for each point. What has no score earns nothing. */
export function totalOf(scores: readonly (number | undefined)[]): number {
  return scores.reduce<number>((sum, score = 0) => sum + score, 0) / (scores.length || 1);
}

export function courseTotal(
  outline: Outline,
  source: Source,
  reportOf: (cellId: string) => Report | undefined,
): number {
  return totalOf(
    pointsIn(outline).map((id) => {
      const part = outline.find((each) => questionsId(each) === id);
      return part ? firstTryScore(part, source) : scoreIn(reportOf(id));
    }),
  );
}
