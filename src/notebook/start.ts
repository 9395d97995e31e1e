// Everything that makes a page of the notebook live. The site and the one-file edition both start here.
import { workKey } from '../../components/host/cell.ts';
import type { Host } from '../../components/host/host.ts';
import { answerKey, progressKey } from './format.ts';
import { hydrateCells, type LoadWidget } from './hydrate.ts';
import { startLessons } from './lesson.ts';
import { createPageHost } from './page-host.ts';
import { store } from './page-store.ts';
import { startQuestions } from './questions.ts';
import { startReferences } from './references.ts';
import { rememberHeights } from './waiting.ts';

function hasWork({ dataset: { waits = '' } }: HTMLElement): boolean {
  const [id = ''] = waits.split(' ');
  return [workKey({ id }), progressKey(id), answerKey(id)].some((key) => store.read(key) !== undefined);
}

export function startNotebook(load: LoadWidget, reach: Pick<Host, 'link' | 'asset'>): Promise<void> {
  const cells = hydrateCells(load, createPageHost(reach));
  startReferences();
  startQuestions();
  startLessons();
  addEventListener('pagehide', () => rememberHeights(hasWork));
  return cells;
}
