// Other people's pages link to these. An anchor may move within its page, and may never go.
import { readFileSync } from 'node:fs';
import { expect, test } from '../support/browser.ts';
import { notebookPages } from '../support/pages.ts';

const htmlOf = (path) => readFileSync(`dist/${path.endsWith('.html') ? path : `${path}index.html`}`, 'utf8');

test('every anchor that was ever released still arrives', () => {
  const released = Object.entries(JSON.parse(readFileSync('test/site/fixtures/anchors.json', 'utf8')));
  const lost = released.flatMap(([path, ids]) =>
    ids.split(' ').flatMap((id) => (htmlOf(path).includes(` id="${id}"`) ? [] : `${path}#${id}`)),
  );
  expect(lost).toEqual([]);
});

test('every page has a link preview', () => {
  for (const path of notebookPages())
    for (const name of ['title', 'description', 'image'])
      expect(htmlOf(path), path).toMatch(new RegExp(`<meta property="og:${name}" content="[^"]+"`));
});
