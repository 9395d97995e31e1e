// The one store that everything on a page shares.
import { showNotice } from '../page/notice.ts';
import { createStore, type Store, type StoreProblem } from './store.ts';

const MESSAGES: Record<StoreProblem, string> = {
  'not-kept':
    'This browser’s storage is blocked or full. Everything still works, but your work will not be kept.',
  'set-aside':
    'Some saved work is damaged, or from a newer release. It has been set aside, not erased: see “Your work”.',
};

const said = new Set<StoreProblem>();

/** That nothing is being kept is said on every page. That something was set aside is said once. */
function say(problem: StoreProblem): void {
  if (said.has(problem)) return;
  try {
    const key = 'tools-and-evidence-said';
    if (problem === 'set-aside' && sessionStorage.getItem(key)) return;
    if (problem === 'set-aside') sessionStorage.setItem(key, 'yes');
  } catch {
    // With nowhere to remember it, once a page is the best that can be done.
  }
  said.add(problem);
  showNotice(MESSAGES[problem]);
}

export const store: Store = createStore(() => localStorage, say);

addEventListener('beforeunload', (event) => store.isAtRisk() && event.preventDefault());
addEventListener('storage', store.notify);
addEventListener('pageshow', (event) => event.persisted && store.notify());

/** Runs `update` now, and again whenever saved work changes. */
export function follow(update: () => void): void {
  update();
  store.subscribe(update);
}
