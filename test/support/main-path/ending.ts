import { click } from '../pages.ts';

export const playErrand = (cell) => click(cell, 'Pay $40', 'Look at the statement', 'Tell them it’s paid');

const [CONTRADICTED, NOT_SHOWN] = ['The history contradicts it', 'The history does not show it'];
const ANSWERS = [
  [/payment_status/, CONTRADICTED, NOT_SHOWN],
  [NOT_SHOWN, CONTRADICTED],
  [/send_email/, /send_email/],
  [/search/, NOT_SHOWN],
  [/edit_file dates/, NOT_SHOWN],
];

export async function playAudit(cell) {
  for (const answer of ANSWERS.flat()) await click(cell, answer, /^(Next|See the summary)/);
}

export async function playTournament(cell) {
  await click(cell, /Owl/, 'Check the evidence', 'What if the tools were better?');
  await cell.getByRole('slider').press('Home');
  await click(cell, 'Build your own');
  for (const habit of await cell.getByRole('switch').all()) await habit.click();
  await click(cell, 'Try longer jobs');
}
