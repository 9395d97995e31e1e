// What a lesson's page does besides its cells: it notes and shows the reader's place, and can be reset.
import { PLACE_KEY } from '../../core/saved/format.ts';
import { markSection, startOutline } from './lesson-outline.ts';
import { offerUndo, showUndos } from './offer-undo.ts';
import { store } from './page-store.ts';
import { resetLesson } from './reset.ts';

const SETTLING_MS = 300;

function startLesson(article: HTMLElement): void {
  const lesson = article.dataset.lesson ?? '';
  let noted: string | undefined;
  const sectionInView = (): string =>
    [...article.querySelectorAll('h2[id]')].findLast(
      (each) => each.getBoundingClientRect().top < innerHeight / 2,
    )?.id ?? '';
  const notePlace = (): void => {
    if (!article.checkVisibility()) return;
    const section = sectionInView();
    if (section !== noted) store.write(PLACE_KEY, { lesson, section });
    noted = section;
  };
  let timer: number | undefined;
  const noteSoon = (): void => {
    clearTimeout(timer);
    timer = window.setTimeout(notePlace, SETTLING_MS);
  };
  const outline = article.querySelector('.lesson-outline');
  startOutline(article);
  addEventListener('scroll', () => {
    noteSoon();
    if (outline?.checkVisibility()) markSection(article, sectionInView());
  });
  article.addEventListener('click', noteSoon);
  addEventListener('pagehide', () => timer && notePlace());

  const reset = article.querySelector('[data-reset-lesson]');
  const title = article.querySelector('h1')?.textContent ?? '';
  reset?.addEventListener('click', () =>
    offerUndo('This lesson is back to its beginning.', resetLesson(store, lesson, title)),
  );
  const undos = document.createElement('div');
  reset?.parentElement?.after(undos);
  showUndos(undos, lesson);
}

export function startLessons(): void {
  document.querySelectorAll<HTMLElement>('[data-lesson]').forEach(startLesson);
}
