import { expect, test } from 'vitest';
import { brokenLinks } from '../../src/integration/content/links.ts';

const LESSON = 'lessons/one-complete-call/';
const files = ['index.html', 'reference/index.html', `${LESSON}index.html`, 'download/kit.zip'];
const check = (link, base = '/') =>
  brokenLinks(
    [
      { path: 'reference/', html: '<h2 id="glossary">Glossary</h2>' },
      { path: LESSON, html: `<h2 id="the-call">A</h2><a href="${link}">B</a>` },
    ],
    files,
    base,
  );

test.each([
  '/',
  '/reference/#glossary',
  '/reference/?q=1',
  '#the-call',
  '/reference/index%2Ehtml',
  '../../download/kit.zip',
  'https://example.org/nothing',
  'mailto:someone@example.org',
])('%s is sound', (link) => expect(check(link)).toEqual([]));

test.each([
  ['/refrence/', /does not have. Did you mean "\/reference\/"/],
  ['/reference', /does not have. Did you mean "\/reference\/"/],
  ['/reference/#glosary', /has no #glosary. Did you mean "glossary"/],
  ['#nowhere', /has no #nowhere. It has: the-call/],
  ['/download/other.zip', /does not have/],
  ['/reference/index.html', /some hosts would rewrite/],
  ['https://', /not an address/],
])('%s is named with its file and a fix', (link, fix) => {
  const [message] = check(link);
  expect(message).toContain(`content/lessons/one-complete-call.mdx links to "${link}"`);
  expect(message).toMatch(fix);
});

test('under a sub-path, a link may not leave the site', () => {
  expect(check('/course/reference/', '/course/')).toEqual([]);
  expect(check('/reference/', '/course/')).toEqual([expect.stringContaining('outside /course/')]);
});
