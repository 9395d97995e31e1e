// The lessons as the pages use them: in order, numbered, with every id carrying its lesson's slug.
import { type CollectionEntry, getCollection } from 'astro:content';
import type { WidgetOptions } from '../../../components/host/cell.ts';
import { codeCells } from '../../../content/code-cells/index.ts';
import type { Question } from './question.ts';

export interface CellSpec {
  /** Such as "one-complete-call/product". */
  readonly id: string;
  /** Such as "2.1". */
  readonly number?: string | undefined;
  readonly widget: string;
  readonly title: string;
  readonly options: WidgetOptions;
  readonly extra?: boolean;
  readonly former?: true | undefined;
  readonly counts?: false | undefined;
  readonly predict?: Question | undefined;
}

export interface Lesson {
  readonly slug: string;
  readonly number: number;
  readonly title: string;
  readonly summary: string;
  readonly minutes: number;
  /** From the site's root. */
  readonly path: string;
  readonly cells: readonly CellSpec[];
  readonly questions: readonly { readonly id: string; readonly question: Question }[];
  readonly entry: CollectionEntry<'lessons'>;
}

function checkPlacement({ body = '', data, filePath }: CollectionEntry<'lessons'>): void {
  const placed = [...body.matchAll(/<Cell\s+id="([^"]*)"/g)].map((match) => match[1]).join(', ');
  const declared = Object.keys(data.cells).join(', ');
  if (placed === declared) return;
  throw new Error(
    `${filePath}: "cells" declares [${declared}], but the text places [${placed}]. Place each cell once, in the same order, with <Cell id="…" />.`,
  );
}

/** Later code cells find the reader's code by the id that its definition gives. */
function checkCodeCellIds({ id: slug, data, filePath }: CollectionEntry<'lessons'>): void {
  for (const [name, { widget, preset = '' }] of Object.entries(data.cells)) {
    if (widget === 'code-cell' && codeCells[preset]?.id !== `${slug}/${name}`)
      throw new Error(
        `${filePath}: the cell "${name}" needs a preset from content/code-cells/ whose id is "${slug}/${name}".`,
      );
  }
}

function toLesson(entry: CollectionEntry<'lessons'>, index: number): Lesson {
  checkPlacement(entry);
  checkCodeCellIds(entry);
  const { id: slug, data } = entry;
  const numbered = Object.keys(data.cells).filter((name) => !data.cells[name]?.former);
  const cells = Object.entries(data.cells).map(
    ([name, { widget, title, extra, former, counts, predict, trial, ...options }]) => ({
      id: `${slug}/${name}`,
      number: former ? undefined : `${index + 1}.${numbered.indexOf(name) + 1}`,
      widget,
      title,
      extra: former ?? extra,
      former,
      counts,
      predict,
      options: { ...options, ...(trial && { trial: `${slug}/${trial}` }) },
    }),
  );
  const questions = Object.entries(data.questions).map(([name, question]) => ({
    id: `${slug}/${name}`,
    question,
  }));
  return { ...data, slug, number: index + 1, path: `lessons/${slug}/`, cells, questions, entry };
}

export async function getLessons(): Promise<Lesson[]> {
  const entries = await getCollection('lessons');
  return entries.toSorted((left, right) => left.data.order - right.data.order).map(toLesson);
}
