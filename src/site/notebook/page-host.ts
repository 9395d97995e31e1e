import type { Host } from '../../../components/host/host.ts';
import { progressKey, TECHNICAL_KEY } from '../../core/saved/format.ts';
import { store } from './page-store.ts';

/** The host for cells in the notebook. Only how pages and files are reached differs between editions. */
export function createPageHost(reach: Pick<Host, 'link' | 'asset' | 'hidesSolutions'>): Host {
  return {
    ...store,
    ...reach,
    isTechnical: () => store.read(TECHNICAL_KEY) === true,
    report(id, report) {
      if (JSON.stringify(store.read(progressKey(id))) !== JSON.stringify(report))
        store.write(progressKey(id), report);
    },
  };
}
