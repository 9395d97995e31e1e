// The whole course, played as its prose directs by a reader who gets everything right.
import { readLessons } from '../lessons.ts';
import { cell, LESSON } from '../pages.ts';
import { playDebugLoop } from './debug-loop.ts';
import { playEmptySearch } from './empty-search.ts';
import { playAudit, playErrand, playTournament } from './ending.ts';
import { playEvidenceCheck } from './evidence-check.ts';
import { playCall, playConversations, playLoop, playToy } from './first-lessons.ts';
import { playDenied, playLab, playPayment, playTicket } from './recovery.ts';

/** By each page's path, the play of each of its main cells, in order. */
export const MAIN_PATH = [
  ['', { errand: playErrand }],
  [LESSON[1], { loop: playLoop, 'made-up': playConversations }],
  [LESSON[2], { product: playCall, learning: playToy }],
  [LESSON[3], { judge: playEvidenceCheck, search: playEmptySearch }],
  [LESSON[4], { lab: playLab, payment: playPayment, denied: playDenied, ticket: playTicket }],
  [LESSON[5], { debug: playDebugLoop }],
  ['finish/', { audit: playAudit, tournament: playTournament }],
];

const chooseRightly = (block, { options }) =>
  block
    .getByRole('button')
    .nth(options.findIndex(({ correct }) => correct))
    .click();

export async function playPage(page, [path, plays]) {
  const {
    slug,
    cells = {},
    questions = {},
  } = readLessons().find((each) => path === `lessons/${each.slug}/`) ?? {};
  const block = (id) => page.locator(`[data-question="${slug}/${id}"]`);
  for (const [id, play] of Object.entries(plays)) {
    if (cells[id]?.predict) await chooseRightly(block(`${id}/prediction`), cells[id].predict);
    await play(cell(page, id));
  }
  for (const [id, question] of Object.entries(questions)) await chooseRightly(block(id), question);
}
