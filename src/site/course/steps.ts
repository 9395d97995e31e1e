import formatOne from '../../core/saved/format-1/steps.json' with { type: 'json' };
import type { Steps } from '../notebook/steps.ts';
import type { Lesson } from './lessons.ts';
import { fingerprint } from './question.ts';

export function stepsOf({ cells, questions }: Pick<Lesson, 'cells' | 'questions'>): Steps {
  const main = cells.filter(({ extra, counts }) => counts !== false && !extra).map(({ id }) => id);
  return {
    cells: main,
    questions: questions.map(({ id, question }) => [id, fingerprint(id, question)]),
    added: [...main, ...questions.map(({ id }) => id)].filter(
      (id) => !formatOne.cells.includes(id) && !(id in formatOne.questions),
    ),
  };
}
