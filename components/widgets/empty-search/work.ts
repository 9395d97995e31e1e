import * as z from 'zod/mini';
import { kettleInquiry, laterInquiries } from '../../../content/kettle-inquiry.ts';
import { laterCustomers, playCustomers, searchMoveSchema } from '../../../src/core/worlds/search/round.ts';
import type { Inquiry } from '../../../src/core/worlds/search/scenario.ts';
import { searchRequestSchema } from '../../../src/core/worlds/search/tool.ts';
import { defineRound } from '../../host/round.ts';

export const inquiriesOf = (seed = 0): Inquiry[] => [kettleInquiry, ...laterCustomers(laterInquiries, seed)];

const round = defineRound({
  rules: () => 'search 2',
  formatOne: async () => (await import('../../../src/core/saved/format-1/search.ts')).searchOf(inquiriesOf),
  move: searchMoveSchema,
  what: 'customers answered rightly',
  play: ({ seed, played }) => playCustomers(inquiriesOf(seed), played),
  own: { draft: z.optional(searchRequestSchema) },
});
export type Work = typeof round.initial;

export const work: typeof round = {
  ...round,
  assess(saved, cell) {
    const report = round.assess(saved, cell);
    // The first customer is all that a lesson asks for. A grade takes them all.
    const answered = round.cases?.(saved, cell.options).filter(({ mark }) => mark) ?? [];
    if (report?.done) return report;
    if (report) {
      const first =
        report.score > 0
          ? 'The customer was answered rightly.'
          : 'The customer’s question was not settled by evidence.';
      return { ...report, done: true, ungraded: true, ...(answered.length === 1 && { summary: first }) };
    }
    return (
      saved.round?.played[0]?.[0] && { done: false, score: 0, summary: 'Searched, with no answer given yet.' }
    );
  },
};
