// Self-check questions answer at once. A prediction waits until its cell has been run.

import { answerKey } from '../../core/saved/format.ts';
import { answered, readChoice, readProgress } from './entries.ts';
import { follow, store } from './page-store.ts';
import { goLive } from './waiting.ts';

function startQuestion(block: HTMLElement): void {
  const { question: id = '', fingerprint = '', predicts } = block.dataset;
  const options = [...block.querySelectorAll('button')];
  const near = block.querySelector<HTMLElement>('[role=status]');
  // A prediction is settled at the foot of its cell, which is where the reader has got to by then.
  const foot = predicts ? block.parentElement?.querySelector<HTMLElement>('.settled') : undefined;
  const isOpen = (): boolean =>
    predicts !== undefined && (readProgress(store, predicts) ?? { unsettled: true }).unsettled === true;

  for (const [choice, option] of options.entries()) {
    option.addEventListener('click', () =>
      store.write(answerKey(id), answered(store, id, fingerprint, choice)),
    );
  }

  let shown = '';
  follow(() => {
    const choice = readChoice(store, id, fingerprint) ?? -1;
    const state = choice < 0 ? '' : isOpen() ? 'noted' : (options[choice]?.dataset.verdict ?? '');
    if (shown === state + choice) return;
    shown = state + choice;
    block.dataset.state = state;
    for (const [index, option] of options.entries()) option.ariaPressed = String(index === choice);
    const reply = state && block.querySelectorAll('template')[state === 'noted' ? options.length : choice];
    for (const place of [near, foot]) place?.replaceChildren();
    if (foot) foot.dataset.state = state;
    if (reply) ((state !== 'noted' && foot) || near)?.append(reply.content.cloneNode(true));
  });
  goLive(block);
  if (foot) goLive(foot);
}

export function startQuestions(within: ParentNode = document): void {
  within.querySelectorAll<HTMLElement>('[data-question]:not([data-live])').forEach(startQuestion);
}
