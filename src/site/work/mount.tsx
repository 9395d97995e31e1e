import { type FunctionComponent, render } from 'preact';
import type { WorkDefinition } from '../../../components/host/cell.ts';
import { followTranslation } from '../../../components/host/translation.ts';
import type { Outline } from '../course/outline-types.ts';
import { type Definitions, withMigration } from './review.ts';

/** Gives the `work` export of a widget's work.ts. */
export type LoadWork = (widget: string) => Promise<WorkDefinition<unknown>>;

/** All that it takes to grade saved work. */
export interface Course {
  readonly outline: Outline;
  readonly definitions: Definitions;
}

export async function mountWithCourse(
  View: FunctionComponent<Course>,
  loadWork: LoadWork,
  place = '[data-outline]:not([data-recap])',
): Promise<void> {
  const mount = document.querySelector<HTMLElement>(place);
  if (!mount) return;
  const outline: Outline = JSON.parse(mount.dataset.outline ?? '');
  const names = new Set(outline.flatMap(({ cells }) => cells.map(({ widget }) => widget)));
  try {
    const definitions = new Map(
      await Promise.all(
        [...names].map(async (name) => [name, await withMigration(await loadWork(name))] as const),
      ),
    );
    followTranslation(mount);
    render(<View outline={outline} definitions={definitions} />, mount);
  } catch (error) {
    mount.textContent = `This page did not load, and your work is untouched. Reload to try again. (${error})`;
  }
}
