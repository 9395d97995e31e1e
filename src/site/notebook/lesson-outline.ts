// The outline beside a lesson: which section is being read, and what has been done in each.
import { askedKey } from '../../core/saved/format.ts';
import { follow, store } from './page-store.ts';
import { progressInWords, stepsDone } from './steps.ts';

export function startOutline(article: HTMLElement): void {
  const rows = [...article.querySelectorAll<HTMLElement>('[data-section-steps]')];
  const total = article.querySelector('[data-outline-count]');
  const added: string[] = rows.flatMap((row) => JSON.parse(row.dataset.sectionSteps ?? '').added);
  let wasBlank = false;
  follow(() => {
    const all = rows.flatMap((row) => {
      const done = stepsDone(JSON.parse(row.dataset.sectionSteps ?? ''));
      const marks = row.querySelector('[role=img]');
      marks?.setAttribute('aria-label', progressInWords(done) || 'Not started');
      for (const [index, mark] of [...(marks?.children ?? [])].entries())
        mark.toggleAttribute('data-done', done[index] === true);
      return done;
    });
    if (total) total.textContent = progressInWords(all);
    const hasBegun = wasBlank && all.includes(true);
    wasBlank = !all.includes(true);
    if (hasBegun && added[0]) store.write(askedKey(added[0]), added);
  });
}

export function markSection(article: HTMLElement, section: string): void {
  for (const link of article.querySelectorAll<HTMLElement>('[data-section]'))
    link.ariaCurrent = link.dataset.section === section ? 'location' : null;
}
