// What a lesson's page does besides its cells: it notes the reader's place, and can be reset.
import { PLACE_KEY } from './format.ts';
import { showNotice } from './notice.ts';
import { store } from './page-store.ts';
import { resetLesson } from './reset.ts';

const SETTLING_MS = 300;

function startLesson(article: HTMLElement): void {
  const lesson = article.dataset.lesson ?? '';
  let noted: string | undefined;
  const notePlace = (): void => {
    if (!article.checkVisibility()) return;
    const passed = [...article.querySelectorAll('h2[id]')].filter(
      (each) => each.getBoundingClientRect().top < innerHeight / 2,
    );
    const section = passed.at(-1)?.id ?? '';
    if (section !== noted) store.write(PLACE_KEY, { lesson, section });
    noted = section;
  };
  let timer: number | undefined;
  addEventListener('scroll', () => {
    clearTimeout(timer);
    timer = window.setTimeout(notePlace, SETTLING_MS);
  });
  article.addEventListener('click', notePlace);

  article.querySelector('[data-reset-lesson]')?.addEventListener('click', () => {
    const before = store.keys().map((key) => [key, store.read(key)] as const);
    resetLesson(store, lesson);
    const cleared = before.filter(([key, value]) => value !== undefined && store.read(key) === undefined);
    const undo = (): void => {
      for (const [key, value] of cleared) store.write(key, value);
    };
    showNotice('This lesson is back to its beginning.', { label: 'Undo', run: undo });
  });
}

export function startLessons(within: ParentNode = document): void {
  within.querySelectorAll<HTMLElement>('[data-lesson]').forEach(startLesson);
}
