// What the search box shows for each outcome. Everything is set as text, never as markup.
import type { Definition, Hit, Marked, Place, SearchAnswer, SearchHost } from './types.ts';

const KIND_LABELS: Record<Place['kind'], string> = {
  section: '',
  reference: ' · Technical reference',
  extra: ' · Extra',
};

export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]>,
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

const marked = (runs: Marked): (Node | string)[] =>
  runs.map(({ text, match }) => (match ? element('mark', {}, text) : text));

export function resultFor({ place, title, excerpt }: Hit, link: SearchHost['link']): HTMLElement {
  return element(
    'li',
    {},
    element(
      'a',
      { href: link(place.path) },
      element('b', {}, ...marked(title)),
      ' ',
      element('small', {}, place.page + KIND_LABELS[place.kind]),
      ' ',
      element('span', {}, ...marked(excerpt)),
    ),
  );
}

const quoted = (words: readonly string[]): string => words.map((word) => `“${word}”`).join(' or ');

/** The line under the box, which a screen reader announces. */
export function summaryOf(answer: SearchAnswer, query: string): string {
  switch (answer.kind) {
    case 'no-words':
      return 'Type a word or a number. Punctuation by itself is not searched.';
    case 'too-long':
      return `That is more than ${answer.limit} characters, so it was not searched. Try its two or three main words.`;
    case 'nothing':
      return `No results for “${query}”.`;
    case 'hits': {
      const { hits, corrected, absent } = answer;
      const sentences = [
        ...corrected.map(({ typed, meant }) => `Searched for “${meant}” instead of “${typed}”.`),
        absent.length > 0 && `No section has ${quoted(absent)}.`,
        corrected.length === 0 &&
          (hits.length === 1 ? `1 result for “${query}”.` : `${hits.length} results for “${query}”.`),
        corrected.length > 0 && (hits.length === 1 ? '1 result.' : `${hits.length} results.`),
      ];
      return sentences.filter(Boolean).join(' ');
    }
  }
}

export function definitionOf({ term, meaning }: Definition): HTMLElement {
  return element('p', { className: 'search-definition' }, element('dfn', {}, term), ' ', meaning);
}

/** An empty search says what it covered, since that is all that it shows. */
export function scopeOf(
  { searched, absent }: Extract<SearchAnswer, { kind: 'nothing' }>,
  link: SearchHost['link'],
): HTMLElement[] {
  const pages = searched.some(({ path }) => path.startsWith('teach/'))
    ? 'the lessons, the workshop, the help and the teachers’ pages'
    : 'the lessons, the workshop and the help';
  const lacking = absent.length > 0 ? `None has ${quoted(absent)}.` : 'None has enough of those words.';
  const lesson = link('lessons/checking-beyond-format/#an-empty-search');
  return [
    `Searched: ${searched.length} sections of ${pages}. ${lacking}`,
    'Not searched: the worked answer, the solutions, and anything inside a cell or a question.',
    'Try fewer words, or different ones.',
    element('a', { href: lesson }, 'An empty search speaks only for where it looked.'),
  ].map((sentence) => element('p', {}, sentence));
}
