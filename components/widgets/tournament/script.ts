// What each stage of the tournament says.
import {
  againstTheBest,
  atThisRate,
  byTheFacts,
  byTheirOwnWord,
  overLongJobs,
} from '../../../src/core/tournament/commentary.ts';
import { ERRANDS } from '../../../src/core/tournament/errands.ts';
import { RIVALS } from '../../../src/core/tournament/habits.ts';
import { leaders, OPENING_RATE, SMALL_RATE, STEPS_IN_A_JOB } from '../../../src/core/tournament/tally.ts';
import type { Entrant, Results } from './use-results.ts';
import type { Stage, Work } from './work.ts';

interface Scene {
  readonly title: string;
  readonly lead: string;
  /** The failure rate that it opens at. */
  readonly rate: number;
  /** The words on the button that leads to it. */
  readonly entry: string;
  comment?(results: Results, work: Work): string;
}

export const bestOf = ({ rivals }: Results): Entrant =>
  leaders(rivals, ({ tally }) => tally.points)[0] as Entrant;

export const BEFORE_A_SWITCH = `Flip a switch, and all ${ERRANDS} errands run again. What changed will be told here.`;

export const SCRIPT: Record<Stage, Scene> = {
  bet: {
    title: 'Who would you hire?',
    lead: `Each gets the same ${ERRANDS} errands: bills to pay, and orders to total. One call in four goes wrong. Bet on one.`,
    rate: OPENING_RATE,
    entry: '',
  },
  word: {
    title: 'What they say',
    lead: 'Each dot is an errand. A full one was reported as done.',
    rate: OPENING_RATE,
    entry: '',
    comment: ({ rivals }) => byTheirOwnWord(rivals),
  },
  facts: {
    title: 'What really happened',
    lead: 'A point for each errand done, and one off for each that was wrong or did harm. Tap a mark to read its history.',
    rate: OPENING_RATE,
    entry: 'Check the evidence',
    comment: ({ rivals }, { bet }) => byTheFacts(rivals, bet && RIVALS[bet].name),
  },
  rate: {
    title: 'On a good day',
    lead: 'Those tools were unusually bad. Slide the failures down to nothing.',
    rate: OPENING_RATE,
    entry: 'What if the tools were better?',
    comment: ({ rivals, rate }) => atThisRate(rivals, rate),
  },
  build: {
    title: 'Now build your own',
    lead: 'It starts out believing everything. Teach it one habit at a time. Can it beat the winner? And can a good habit make things worse?',
    rate: OPENING_RATE,
    entry: 'Build your own',
    comment: (results) => againstTheBest(results.own.tally, bestOf(results)),
  },
  jobs: {
    title: 'Real jobs have many steps',
    lead: `Here the errands are chained ${STEPS_IN_A_JOB} at a time. A job is whole only if every step is done.`,
    rate: SMALL_RATE,
    entry: 'Try longer jobs',
    comment: ({ rivals: [believer] }) => overLongJobs(believer as Entrant),
  },
};
