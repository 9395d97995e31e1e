import { widgets } from '../../../components/widgets/list.ts';
import type { CellSpec, Lesson } from './lessons.ts';
import type { Outline, OutlineCell, OutlineQuestion } from './outline-types.ts';
import {
  auditCell,
  controllerCell,
  formerHomeCell,
  homeCell,
  replayCell,
  runtimeCell,
  tournamentCell,
  transcriptCell,
} from './page-cells.ts';
import { fingerprint } from './question.ts';

function outlineCell({ id, number, title, widget, options, extra, former, counts }: CellSpec): OutlineCell {
  const cell = { id, label: number ? `${number} ${title}` : title, number, former, widget, options };
  const { grades, gradeIsExtra } = widgets.find(({ name }) => name === widget) ?? {};
  if (!number || !grades) return cell;
  return { ...cell, grading: extra || counts === false || gradeIsExtra ? 'extra' : 'counted' };
}

function outlineQuestion({ id, question }: Lesson['questions'][number]): OutlineQuestion {
  const { prompt, options } = question;
  const correct = options.findIndex((option) => option.correct);
  return {
    id,
    prompt,
    fingerprint: fingerprint(id, question),
    options: options.map(({ text }) => text),
    correct,
  };
}

export function outlineOf(lessons: readonly Lesson[]): Outline {
  return [
    {
      slug: 'home',
      title: 'Before you began',
      cells: [homeCell, formerHomeCell].map(outlineCell),
      questions: [],
    },
    ...lessons.map(({ slug, number, title, cells, questions }) => ({
      slug,
      number,
      title: `${number}. ${title}`,
      cells: cells.map(outlineCell),
      questions: questions.map(outlineQuestion),
    })),
    {
      slug: 'finish',
      title: 'The finish',
      cells: [auditCell, tournamentCell].map((cell) => outlineCell({ ...cell, extra: true })),
      questions: [],
    },
    {
      slug: 'workshop',
      title: 'Workshop',
      cells: [controllerCell, runtimeCell, replayCell, transcriptCell].map((cell) =>
        outlineCell({ ...cell, extra: true }),
      ),
      questions: [],
    },
  ];
}
