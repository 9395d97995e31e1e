import * as z from 'zod/mini';
import { reportOnRound } from '../../../src/core/rounds/round.ts';
import { listOf, quote } from '../../../src/core/text/words.ts';
import type { WidgetOptions, WorkDefinition } from '../../host/cell.ts';
import { type Lesson, lessons, type Question } from './lessons.ts';

const answerSchema = z.strictObject({ key: z.number(), first: z.int(), choice: z.int() });
const schema = z.strictObject({ answers: z.array(answerSchema) });
type Answer = z.infer<typeof answerSchema>;
export type Work = z.infer<typeof schema>;

export const lessonFor = ({ preset }: WidgetOptions): Lesson | undefined =>
  preset === undefined ? lessons[0] : lessons.find(({ slug }) => slug === preset);

export const answerTo = ({ answers }: Work, question: Question): Answer | undefined =>
  answers.find(({ key }) => key === question.key);

export const work: WorkDefinition<Work> = {
  schema,
  initial: { answers: [] },
  optionsProblem(options) {
    if (lessonFor(options)) return undefined;
    const slugs = listOf(
      lessons.map(({ slug }) => slug),
      'or',
    );
    return `"preset" must be ${slugs}, but ${quote(String(options.preset))} came.`;
  },
  assess: (saved, { options }) =>
    reportOnRound(
      (lessonFor(options)?.questions ?? []).map((question) => {
        const answer = answerTo(saved, question);
        return { mark: answer && { passed: question.options[answer.first]?.correct === true } };
      }),
      'right at the first try',
    ),
};
