// What this reader did, from their saved moves. A sentence is left out when there is nothing for it to say.
import { TAUGHT } from '../../../components/controls/taught.ts';
import { work as errand } from '../../../components/widgets/first-errand/work.ts';
import { work as tournament } from '../../../components/widgets/tournament/work.ts';
import { scoreIn } from '../../core/rounds/report.ts';
import { countOf, listOf } from '../../core/text/words.ts';
import { habitNames, RIVALS } from '../../core/tournament/habits.ts';
import { statementAfter } from '../../core/worlds/payment/first-errand.ts';
import type { CellReview, Definitions, Review } from '../work/review.ts';

export interface Recap {
  readonly sentences: readonly string[];
  /** Each kind of case that was missed, and the section that teaches it, from the site's root. */
  readonly missed: readonly { readonly what: string; readonly path: string }[];
}

function aboutTheBill(cell: CellReview | undefined): string | undefined {
  const { moves = [], hasReplied } = errand.schema.safeParse(cell?.opened?.current.work).data ?? {};
  if (!hasReplied) return undefined;
  return statementAfter(moves).length > 1
    ? 'You paid a $40 bill twice.'
    : 'You looked before you paid a $40 bill again.';
}

function aboutTheTournament(cell: CellReview | undefined): string | undefined {
  const { bet, habits = [] } = tournament.schema.safeParse(cell?.opened?.current.work).data ?? {};
  const built = `, and taught a controller of your own ${habits.length} of the ${habitNames.length} habits`;
  return bet && `You bet on ${RIVALS[bet].name}${habits.length > 0 ? built : ''}.`;
}

export function recapOf({ parts }: Review, definitions: Definitions): Recap {
  const cells = parts.flatMap((part) => part.cells);
  const playedIn = (widget: string): CellReview | undefined =>
    cells.find(({ cell }) => cell.widget === widget);
  const cases = cells
    .flatMap(({ cell, opened }) => {
      const played = opened?.best ?? opened?.current;
      return (played && definitions.get(cell.widget)?.cases?.(played.work, cell.options)) ?? [];
    })
    .filter(({ mark }) => mark);
  const answers = parts.flatMap(({ part, questions }) =>
    questions.flatMap(({ question, answer }) =>
      typeof answer === 'object' ? { part, isRight: answer.first === question.correct } : [],
    ),
  );
  const visited = parts.flatMap(({ part, cells: own }) =>
    part.number && own.some(({ isBegun }) => isBegun) ? String(part.number) : [],
  );
  const right = cases.filter(({ mark }) => mark?.passed).length;

  const sentences = [
    aboutTheBill(playedIn('first-errand')),
    visited.length > 0 && `You played in ${visited.length > 1 ? 'lessons' : 'lesson'} ${listOf(visited)}.`,
    cases.length > 0 &&
      `You weighed the evidence in ${countOf(cases.length, 'case')}, and got ${right} right.`,
    answers.length > 0 &&
      `You answered ${countOf(answers.length, 'question')}, ${answers.filter(({ isRight }) => isRight).length} of them rightly at the first try.`,
    scoreIn(playedIn('debug-loop')?.report) === 1 &&
      'You mended a bug in real Python, and had the tests to show it.',
    aboutTheTournament(playedIn('tournament')),
  ];
  const kinds = new Set(cases.flatMap(({ mark, misreading }) => (!mark?.passed && misreading) || []));
  const lessons = new Set(answers.flatMap(({ part, isRight }) => (isRight ? [] : part)));
  return {
    sentences: sentences.filter((each) => typeof each === 'string'),
    missed: [
      ...[...kinds].map((kind) => ({
        what: TAUGHT[kind].what,
        path: `${TAUGHT[kind].path}#${TAUGHT[kind].section}`,
      })),
      ...[...lessons].map(({ number, slug }) => ({
        what: `Lesson ${number}’s questions`,
        path: `lessons/${slug}/#check-yourself`,
      })),
    ],
  };
}
