import { globSync } from 'node:fs';

/** Every page of the notebook in the build, from the site's root. Frames and downloads have tests of their own. */
export function notebookPages() {
  return globSync('**/*.html', { cwd: 'dist', exclude: ['embed/**', 'download/**'] })
    .map((file) => file.replaceAll('\\', '/').replace(/index\.html$/, ''))
    .sort();
}

export const LESSON = {
  1: 'lessons/answer-vs-action/',
  2: 'lessons/one-complete-call/',
  3: 'lessons/checking-beyond-format/',
  4: 'lessons/failure-driven-recovery/',
  5: 'lessons/debugging-loop/',
};

export const cell = (page, id) => page.locator(`#cell-${id} [data-widget]`);

export async function click(scope, ...names) {
  for (const name of names)
    await scope.getByRole('button', { name, exact: typeof name === 'string' }).click();
}
