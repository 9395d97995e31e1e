import { vi } from 'vitest';
import { getLessons } from '../../../src/site/course/lessons.ts';
import { outlineOf } from '../../../src/site/course/outline.ts';
import { gradeHandIn } from '../../../src/site/gradebook/intake/hand-in.ts';
import { withMigration } from '../../../src/site/work/review.ts';

vi.mock('astro:content', async () => {
  const { readLessons } = await import('../../support/lessons.ts');
  return { getCollection: () => readLessons().map((data) => ({ id: data.slug, body: data.body, data })) };
});

export const outline = outlineOf(await getLessons());

const works = import.meta.glob('../../../components/widgets/*/work.ts', { import: 'work', eager: true });
export const definitions = new Map(
  await Promise.all(
    Object.entries(works).map(async ([path, work]) => [path.split('/').at(-2), await withMigration(work)]),
  ),
);

export const handIn = (entries, path = 'work.json') =>
  gradeHandIn(path, new Map(Object.entries(entries)), outline, definitions);
