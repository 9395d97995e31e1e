import { click } from '../pages.ts';

export async function playLoop(cell) {
  await click(cell, ...Array(8).fill('Step'), 'Turn the runtime off', ...Array(4).fill('Step'));
}

export async function playConversations(cell) {
  await click(cell, 'Show the runtime’s records');
  const sentInA = (await cell.getByRole('region', { name: 'Conversation A' }).innerText()).includes(
    'send_email',
  );
  await click(cell, `${sentInA ? 'B' : 'A'} is made up`);
}

export async function playCall(cell) {
  await click(cell, 'Run');
  await cell.getByLabel('Type of a').selectOption('text');
  await click(cell, 'Run');
  await click(cell.page().locator('#continued-product'), 'Inspect the good call');
}

export async function playToy(cell) {
  await click(cell, 'Add to context', 'New conversation', 'Train one step', 'New conversation');
}
