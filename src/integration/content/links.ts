// A link that leads nowhere stops the build.
import { existsSync } from 'node:fs';
import querystring from 'node:querystring';
import { parse } from 'node-html-parser';
import { didYouMean } from '../../core/text/spelling.ts';
import type { Page } from '../site.ts';
import { fileOfPage } from '../site-files.ts';

/** Only a base for resolving links. Nothing is ever fetched from it. */
const ORIGIN = 'https://course.invalid';

function sourceOf(path: string): string {
  const lesson = `content/${path.slice(0, -1)}.mdx`;
  return existsSync(lesson) ? lesson : `The page /${path}`;
}

/** One sentence for each broken link. `files` are all of the site's, and `base` is the path that it is served under. */
export function brokenLinks(pages: readonly Page[], files: readonly string[], base: string): string[] {
  const parsed = pages.map(({ path, html }) => ({ path, root: parse(html) }));
  const anchors = new Map(
    parsed.map(({ path, root }) => [path, root.querySelectorAll('[id]').map(({ id }) => id)]),
  );
  const present = new Set(files);

  function problem(link: string, { origin, pathname, hash }: URL): string | undefined {
    if (origin !== ORIGIN) return undefined;
    if (!pathname.startsWith(base)) return `which is outside ${base}. Write it from the site’s root.`;
    if (/\.html($|[?#])/.test(link))
      return 'which some hosts would rewrite, so that the page could not be saved offline. Write its dot as %2E.';
    const path = querystring.unescape(pathname.slice(base.length));
    if (!present.has(path) && !present.has(fileOfPage(path))) {
      const guess = didYouMean(
        pathname,
        [...anchors.keys()].filter(Boolean).map((each) => base + each),
      );
      return `which the site does not have.${guess}`;
    }
    const ids = anchors.get(path);
    const id = hash.slice(1);
    if (!id || !ids || ids.some((each) => encodeURI(each) === id)) return undefined;
    return `but that page has no #${id}.${didYouMean(id, ids) || ` It has: ${ids.join(', ')}.`}`;
  }

  return parsed.flatMap(({ path, root }) => {
    const links = new Set(root.querySelectorAll('a[href]').map((link) => link.getAttribute('href') ?? ''));
    return [...links].flatMap((link) => {
      const url = URL.parse(link, ORIGIN + base + path);
      const found = url ? problem(link, url) : 'which is not an address.';
      return found ? `${sourceOf(path)} links to "${link}", ${found}` : [];
    });
  });
}
