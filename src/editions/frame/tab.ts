// Where a frame keeps its work while its host keeps none.
import { attempt } from '../../site/page/attempt.ts';

/** Its place among the page's frames, which a reload does not change. In a shadow root it has only its name. */
function placeOf(frame: Window): string {
  if (frame.parent === frame) return '';
  let index = frame.parent.length;
  while (index-- && frame.parent[index] !== frame);
  return `${placeOf(frame.parent)}/${index}`;
}

export interface Tab {
  read(): string | null | undefined;
  /** Says whether the storage allowed it. */
  write(state: object | null): boolean;
}

export function tabFor(task: string): Tab {
  const key = JSON.stringify(['tools-and-evidence', location.pathname, task, window.name, placeOf(window)]);
  return {
    read: () => attempt(() => sessionStorage.getItem(key)),
    write: (state) => attempt(() => sessionStorage.setItem(key, JSON.stringify(state)) ?? true) ?? false,
  };
}
