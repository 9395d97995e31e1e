// Cuts a built page into the sections that search returns. This runs in the build, not in the browser.
import { HTMLElement, type Node, parse, TextNode } from 'node-html-parser';
import type { Passage, Place, Section } from './types.ts';

const LEFT_OUT = `script, style, noscript, svg, button, h1, summary, [hidden], [data-former], [data-pagefind-ignore],
  template:not([data-answers])`;
const PASSAGES = new Set(['P', 'LI', 'DL', 'TABLE', 'H3', 'H4']);
/** These often end with no full stop, and would run into what follows. */
const UNFINISHED = new Set(['LI', 'TR', 'DT', 'H3', 'H4']);

const tidy = (text = ''): string => text.replace(/\s+/g, ' ').trim();
const segmenter = new Intl.Segmenter('en', { granularity: 'sentence' });
const sentencesIn = (text: string): string[] =>
  text
    .split('\n')
    .flatMap((line) => [...segmenter.segment(line)].map(({ segment }) => tidy(segment)))
    .filter(Boolean);

function startedBy(element: HTMLElement): Pick<Place, 'kind' | 'title'> | undefined {
  const textOf = (selector: string): string => tidy(element.querySelector(selector)?.text);
  if (!element.id) return undefined;
  if (element.tagName === 'H2') return { kind: 'section', title: tidy(element.text) };
  if (element.hasAttribute('data-folds')) return { kind: 'extra', title: textOf('summary b') };
  if (element.hasAttribute('data-reference'))
    return { kind: 'reference', title: textOf('[data-reference-title]') };
  return undefined;
}

export function sectionsOf(html: string, path: string): Section[] {
  const root = parse(html, { blockTextElements: { script: true, style: true, noscript: true } });
  const leftOut = new Set(root.querySelectorAll(LEFT_OUT));
  const heading = tidy(root.querySelector('h1')?.text);
  const lesson = root.querySelector('[data-lesson] .eyebrow')?.text.match(/^Lesson \d+/)?.[0];
  const page = lesson ? `${lesson} · ${heading}` : tidy(root.querySelector('title')?.text.split(' · ')[0]);
  const sections: Section[] = [];
  const start = (place: Place): Section => {
    sections.push({ place, passages: [], paths: [], names: [] });
    return sections.at(-1) as Section;
  };
  let current = start({ path, page, title: heading, kind: 'section' });

  /** Notes what the node holds, and returns its text that is not yet part of a passage. */
  function read(node: Node, within?: Passage): string {
    if (node instanceof TextNode) return node.text.replace(/\s+/g, ' ');
    if (!(node instanceof HTMLElement) || leftOut.has(node)) return '';
    const tag = node.tagName;
    if (node.hasAttribute('data-answers')) {
      const passage = within ?? current.passages.at(-1);
      if (!passage)
        throw new Error(
          `${path}: the <Answers> under “${current.place.title}” must follow the text that answers them.`,
        );
      passage.questions.push(...sentencesIn(tidy(node.text)));
      return '';
    }
    if (tag === 'PRE' || (tag === 'CODE' && /[{[]\s*"|"\s*:/.test(node.text))) {
      current.names.push(...new Set(node.text.match(/[\p{L}\p{N}_]{2,}/gu)));
      return tag === 'CODE' ? '…' : '';
    }
    const [outer, started] = [current, startedBy(node)];
    if (started) current = start({ ...started, path: `${path}#${node.id}`, page });
    if (node.id) current.paths.push(`${path}#${node.id}`);
    // A cell can be found by its name. What is inside it may give an answer away.
    if (node.id.startsWith('cell-')) current.names.push(node.getAttribute('aria-label') ?? '');
    if (tag === 'H2') return '';

    const passage = !within && PASSAGES.has(tag) ? { sentences: [], questions: [] } : undefined;
    let text = node.childNodes.map((child) => read(child, within ?? passage)).join('');
    if (UNFINISHED.has(tag)) text = `${text.replace(/(?<=[^.?!:;,\s])\s*$/, '.')}\n`;
    if (tag === 'TD' || tag === 'TH') text += node.nextElementSibling ? ' · ' : '';
    if (passage && tidy(text)) current.passages.push({ ...passage, sentences: sentencesIn(text) });
    // Prose after a fold belongs to the heading above it.
    if (started) current = outer;
    return passage ? '' : text;
  }
  for (const body of root.querySelectorAll('[data-pagefind-body]')) read(body);
  return sections.filter(({ passages, place }) => passages.length > 0 || place.kind === 'extra');
}
