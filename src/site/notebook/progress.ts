// The home page's list of lessons: how far each has got, and where to continue.
import { readPlace } from './entries.ts';
import { follow, store } from './page-store.ts';
import { isFinished, progressInWords, stepsDone } from './steps.ts';

function showProgress(row: HTMLElement): boolean {
  const done = stepsDone(JSON.parse(row.dataset.steps ?? ''));
  const count = done.filter(Boolean).length;
  for (const [index, mark] of row.querySelectorAll('i').entries())
    mark.toggleAttribute('data-done', index < count);
  const label = row.querySelector('[data-count]');
  if (label) label.textContent = progressInWords(done);
  return isFinished(done);
}

export function startProgress(): void {
  const rows = [...document.querySelectorAll<HTMLElement>('[data-steps]')];
  const link = document.querySelector<HTMLAnchorElement>('[data-continue]');
  if (!link) return;
  const fresh = { href: link.href, textContent: link.textContent };
  follow(() => {
    const finished = rows.map(showProgress);
    const place = readPlace(store);
    const at = rows.findIndex((row) => row.dataset.slug === place?.lesson);
    const next = finished[at] ? finished.indexOf(false) : at;
    const address = rows[next]?.querySelector('a')?.href;
    if (next < 0 && at >= 0)
      return void Object.assign(link, {
        href: document.querySelector<HTMLAnchorElement>('[data-finish]')?.href,
        textContent: 'Go to the finish',
      });
    if (!address) return void Object.assign(link, fresh);
    link.href = next === at && place?.section ? `${address}#${place.section}` : address;
    link.textContent = `Continue lesson ${next + 1}`;
  });
}
