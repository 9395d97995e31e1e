// What the class got wrong, most often first.
import { TAUGHT } from '../../../../components/controls/taught.ts';
import type { Misreading } from '../../../core/rounds/misreading.ts';
import type { Outline } from '../../course/outline-types.ts';
import type { HandIn } from '../intake/hand-in.ts';

export interface Missed {
  readonly what: string;
  readonly lesson: number | undefined;
  /** The section that teaches or asks it, from the site's root. */
  readonly path: string;
  /** Students who missed it, out of those who could have. */
  readonly missed: number;
  readonly of: number;
}

const worstFirst = (all: Missed[]): Missed[] =>
  all.filter(({ missed }) => missed > 0).sort((left, right) => right.missed - left.missed);

export function missedIdeas(handIns: readonly HandIn[]): Missed[] {
  const players = handIns.flatMap(({ misread }) => misread ?? []);
  return worstFirst(
    Object.entries(TAUGHT).map(([idea, { what, lesson, path, section }]) => ({
      what,
      lesson,
      path: `${path}#${section}`,
      missed: players.filter((misread) => misread.has(idea as Misreading)).length,
      of: players.length,
    })),
  );
}

export function missedQuestions(handIns: readonly HandIn[], outline: Outline): Missed[] {
  return worstFirst(
    outline.flatMap(({ slug, number, questions }, part) =>
      questions.map(({ prompt, correct }, index) => {
        const answers = handIns
          .map(({ review }) => review.parts[part]?.questions[index]?.answer)
          .filter((answer) => typeof answer === 'object');
        return {
          what: prompt.replaceAll('`', ''),
          lesson: number,
          path: `lessons/${slug}/#check-yourself`,
          missed: answers.filter(({ first }) => first !== correct).length,
          of: answers.length,
        };
      }),
    ),
  );
}
