// Brings the page's cells to life. Each was rendered at build time in its first state.
import { type FunctionComponent, h, hydrate, render } from 'preact';
import type { WidgetProps } from '../../../components/host/define-widget.tsx';
import type { Host } from '../../../components/host/host.ts';
import { showNotice } from '../page/notice.ts';
import { whenWanted } from './resting.ts';
import { goLive, rest } from './waiting.ts';

export type LoadWidget = (name: string) => Promise<FunctionComponent<WidgetProps>>;

async function hydrateCell(mount: HTMLElement, load: LoadWidget, host: Host): Promise<void> {
  const props: WidgetProps = JSON.parse(mount.dataset.mount ?? '{}');
  const Widget = await load(mount.querySelector<HTMLElement>('[data-widget]')?.dataset.widget ?? '');
  // First with an empty host, which matches the markup, and then with the reader's own work.
  hydrate(h(Widget, props), mount);
  render(h(Widget, { ...props, host }), mount);
  // A field that was entered before its script came has yet to hear of it.
  mount.querySelector(':focus')?.dispatchEvent(new FocusEvent('focus'));
}

export async function hydrateCells(load: LoadWidget, host: Host): Promise<void> {
  let hasFailed = false;
  const report = (): void => {
    if (!hasFailed)
      showNotice('A cell on this page did not load. Check your connection.', {
        label: 'Reload',
        run: () => location.reload(),
      });
    hasFailed = true;
  };
  const start = (mount: HTMLElement): Promise<void> =>
    hydrateCell(mount, load, host)
      .catch(report)
      .then(() => goLive(mount));
  const mounts = [...document.querySelectorAll<HTMLElement>('[data-mount]:not([data-live])')];
  await Promise.all(
    mounts.map(async (mount, index) => {
      // The first cell answers before the others are drawn, each in a task of its own.
      if (index > 0) await new Promise((resume) => setTimeout(resume));
      const wanted = whenWanted(mount, host);
      if (!wanted) return start(mount);
      rest(mount);
      return void wanted.then(() => start(mount));
    }),
  );
}
