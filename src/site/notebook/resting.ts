// Many readers skip a cell that a lesson is finished without. So it rests as its markup, and fetches its code when somebody turns to it.
import type { Host } from '../../../components/host/host.ts';

/**
 * `data-rests` lists the saved entries that the cell's first state was drawn without. Until one of them exists,
 * the markup is right. Clicks and typing in the meantime are held, as they are before any cell is live.
 */
export function whenWanted(mount: HTMLElement, host: Host): Promise<void> | undefined {
  const { rests } = mount.dataset;
  const keys: string[] = JSON.parse(rests ?? '[]');
  const hasWork = (): boolean => keys.some((key) => host.read(key) !== undefined);
  if (!rests || hasWork() || mount.matches(':focus-within')) return undefined;
  return new Promise((wake) => {
    host.subscribe(() => hasWork() && wake());
    for (const type of ['focusin', 'click', 'input']) mount.addEventListener(type, () => wake());
    // A finger crosses every cell on its way down the page, but a mouse that arrives is about to press.
    mount.addEventListener('pointermove', ({ pointerType }) => pointerType === 'mouse' && wake());
  });
}
