// Written into each page's head, so that the first paint is already the right one.

import { TECHNICAL_KEY, unwrap } from '../../core/saved/format.ts';
import { paintOpeningFirst } from './opening.ts';
import { ENTRY_PREFIX } from './prefixes.ts';
import { holdEarlyInput, reserveHeights } from './waiting.ts';

const root = document.documentElement;
root.dataset.script = '';
holdEarlyInput();
paintOpeningFirst();

try {
  const isTechnical = unwrap(localStorage.getItem(ENTRY_PREFIX + TECHNICAL_KEY) ?? '') === true;
  if (isTechnical) root.dataset.technical = '';
  const opener = new MutationObserver(() => {
    for (const fold of document.querySelectorAll<HTMLElement>('details:not([open])')) {
      const { reference, folds } = fold.dataset;
      const hasWork =
        folds && ['cell', 'trial'].some((kind) => `${ENTRY_PREFIX}${kind}:${folds}` in localStorage);
      if (hasWork || (isTechnical && reference !== undefined)) fold.setAttribute('open', '');
    }
  });
  opener.observe(root, { childList: true, subtree: true });
  addEventListener('DOMContentLoaded', () => opener.disconnect());
  reserveHeights();
} catch {
  // Storage is blocked, so there is nothing to restore.
}
