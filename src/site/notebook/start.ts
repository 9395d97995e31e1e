// Everything that makes a page of the notebook live. The site and the one-file edition both start here.
import { trialKey, undoKey, workKey } from '../../../components/host/cell.ts';
import type { Host } from '../../../components/host/host.ts';
import { answerKey, progressKey, TECHNICAL_KEY } from '../../core/saved/format.ts';
import { startFullScreen } from './full-screen.ts';
import { hydrateCells, type LoadWidget } from './hydrate.ts';
import { startLessons } from './lesson.ts';
import { createPageHost } from './page-host.ts';
import { store } from './page-store.ts';
import { startQuestions } from './questions.ts';
import { startReferences } from './references.ts';
import { rememberHeights } from './waiting.ts';

/** Whether anything saved can make the block differ from its markup. That includes another cell's trial. */
function hasWork({ dataset: { waits = '', mount } }: HTMLElement): boolean {
  const [id = ''] = waits.split(' ');
  const cell = { id, options: JSON.parse(mount ?? '{}') };
  const keys = [
    workKey(cell),
    trialKey(cell),
    undoKey(cell),
    progressKey(id),
    answerKey(id),
    mount && TECHNICAL_KEY,
  ];
  return keys.some((key) => key && store.read(key));
}

export function startNotebook(
  load: LoadWidget,
  reach: Pick<Host, 'link' | 'asset' | 'hidesSolutions'>,
): Promise<void> {
  const cells = hydrateCells(load, createPageHost(reach));
  startReferences();
  startQuestions();
  startLessons();
  startFullScreen();
  addEventListener('pagehide', () => rememberHeights(hasWork));
  return cells;
}
