// Self-check questions answer at once. A prediction waits until its cell has been run.

import { h, hydrate, render } from 'preact';
import { type Asked, Feedback, Question, stateOf } from '../../../components/controls/Question.tsx';
import { readStudent } from '../../../components/host/student.ts';
import { followTranslation } from '../../../components/host/translation.ts';
import { answerKey } from '../../core/saved/format.ts';
import { answered, readAnswer, readProgress } from './entries.ts';
import { follow, store } from './page-store.ts';
import { goLive } from './waiting.ts';

function startQuestion(block: HTMLElement): void {
  const { question: id = '', fingerprint = '', predicts, asks = '' } = block.dataset;
  const asked = { question: JSON.parse(asks) as Asked, isPrediction: predicts !== undefined };
  // A prediction is settled at the foot of its cell, which is where the reader has got to by then.
  const foot = predicts ? block.parentElement?.querySelector<HTMLElement>('.settled') : undefined;
  const onChoose = (choice: number): void =>
    store.write(answerKey(id), answered(store, id, fingerprint, choice));

  let shown = '';
  hydrate(h(Question, asked), block);
  follow(() => {
    const props = { ...asked, answer: readAnswer(store, id, fingerprint) };
    const isOpen =
      predicts && props.answer && (readProgress(store, predicts) ?? { unsettled: true }).unsettled;
    const state = isOpen ? 'noted' : stateOf(props);
    if (shown === state + props.answer?.choice) return;
    shown = state + props.answer?.choice;
    for (const each of [block, foot]) each?.setAttribute('data-state', state);
    render(h(Question, { ...props, onChoose, note: isOpen ? 'Noted. Now find out.' : '' }), block);
    if (foot) render(isOpen ? null : h(Feedback, props), foot);
  });
  for (const each of foot ? [block, foot] : [block]) {
    followTranslation(each);
    goLive(each);
  }
}

export function startQuestions(): void {
  document.querySelectorAll<HTMLElement>('[data-question]:not([data-live])').forEach(startQuestion);
  // Someone who has given no name is reading for themselves, and need hear nothing of marks.
  const notes = document.querySelectorAll<HTMLElement>('.first-tries');
  follow(() => {
    if (readStudent(store).name) for (const note of notes) note.hidden = false;
  });
}
