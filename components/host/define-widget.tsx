// What every widget has in common: a host, saved work, a report, a voice, and a way back from an error.

import type { FunctionComponent, JSX, TargetedKeyboardEvent } from 'preact';
import { useErrorBoundary, useId, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { progressKey } from '../../src/core/saved/format.ts';
import {
  CellContext,
  type LiveCell,
  trialKey,
  undoKey,
  type WidgetOptions,
  type WorkDefinition,
  workKey,
} from './cell.ts';
import { ignoreDoubleTaps } from './double-tap.ts';
import { createHost, type Host } from './host.ts';
import { inTurn } from './in-turn.ts';
import { Kept } from './Kept.tsx';
import { keepFocus } from './keep-focus.ts';
import { keepPlace } from './keep-place.ts';
import { useOnDemand } from './on-demand.ts';
import {
  migrateCell,
  needsMigration,
  openCell,
  readWork,
  resetWork,
  saveWork,
  standingOf,
} from './saved-work.ts';
import { showOutcome } from './show-outcome.ts';
import { followTranslation } from './translation.ts';
import { UndoList } from './UndoList.tsx';
import { binAt } from './undo.ts';

export interface WidgetProps extends WidgetOptions {
  /** Without one, the widget keeps its work in memory and shares nothing. */
  readonly host?: Host | undefined;
  /** Names the widget's saved work and its reports. */
  readonly id?: string | undefined;
}

export interface ViewProps<Work> {
  readonly cell: LiveCell;
  readonly work: Work;
  /** Merges into the latest saved work, which another tab may have changed. */
  save(change: Partial<Work>): void;
  /** Forgets the widget's own work. A widget that writes a shared trial clears that itself. */
  reset(): void;
}

export const NOT_OPENED =
  'Your saved work is safe, but it did not open. Check your connection, and reload the page.';

function runOnShiftEnter(event: TargetedKeyboardEvent<HTMLElement>): void {
  const run = event.currentTarget.querySelector<HTMLElement>('[data-run]');
  if (event.key !== 'Enter' || !event.shiftKey || event.defaultPrevented || !run) return;
  event.preventDefault();
  run.click();
}

export function defineWidget<Work>(
  name: string,
  definition: WorkDefinition<Work>,
  View: FunctionComponent<ViewProps<Work>>,
): FunctionComponent<WidgetProps> {
  return function Widget({ host: givenHost, id: givenId, ...options }: WidgetProps): JSX.Element {
    const [ownHost] = useState(() => createHost());
    const ownId = useId();
    const [, rerender] = useState({});
    const [spoken, setSpoken] = useState('');
    const [error, clearError] = useErrorBoundary();
    const root = useRef<HTMLDivElement>(null);
    const reported = useRef<string>();

    const host = givenHost ?? ownHost;
    const id = givenId ?? ownId;
    // A live region stays silent when its text is unchanged, so a repeated outcome gains a space.
    const announce = (message: string, stay = false): void => {
      setSpoken((last) => (last === message ? `${message}\u00a0` : message));
      if (!stay) requestAnimationFrame(() => root.current && showOutcome(root.current));
    };
    const bin = binAt(host, undoKey({ id }), () => [workKey({ id })]);
    const undoable = (change: () => void, what?: string): void => {
      const restores = what
        ? `${what}.`
        : `this cell as you had it. ${standingOf(cell, definition)?.summary ?? ''}`;
      bin.erase(restores.trim(), [workKey(cell), trialKey(cell)], change);
    };
    const cell: LiveCell = { host, id, options, announce, undoable };
    const unfit = definition.optionsProblem?.(options);
    const isOld = !unfit && needsMigration(cell, definition);
    const migration = useOnDemand(async () => definition.formatOne?.(), isOld);
    const problem = unfit ?? (isOld && migration.problem ? NOT_OPENED : undefined);
    const opened = unfit || isOld ? undefined : openCell(cell, definition);

    // A change anywhere on the page is told to every widget, and most are none of this one's business.
    const watched = (): unknown[] => [
      host.read(workKey(cell)),
      host.read(trialKey(cell)),
      host.read(undoKey(cell)),
      host.isTechnical(),
    ];
    useLayoutEffect(() => {
      let shown = watched();
      return host.subscribe(() => {
        const now = watched();
        if (now.some((value, index) => value !== shown[index])) inTurn(root.current, () => rerender({}));
        shown = now;
      });
    }, [host, id, options.trial]);
    useLayoutEffect(() => (root.current ? followTranslation(root.current) : undefined), []);
    useLayoutEffect(() => (root.current ? keepFocus(root.current) : undefined), []);
    useLayoutEffect(() => (root.current ? ignoreDoubleTaps(root.current) : undefined), []);
    useLayoutEffect(() => (root.current && options.continued ? keepPlace(root.current) : undefined), []);
    useLayoutEffect(() => {
      if (isOld && migration.loaded) migrateCell(cell, definition, migration.loaded);
      if (isOld) return;
      const report = opened && !error ? standingOf(cell, definition, opened) : undefined;
      // An undo or an import can replace the report that the notebook holds.
      const told = (): string => JSON.stringify([report, host.read(progressKey(id))]);
      if (told() === (reported.current ?? '[null,null]')) return;
      host.report(id, report);
      reported.current = told();
    });

    const save = (change: Partial<Work>): void =>
      saveWork(cell, definition, { ...readWork(cell, definition), ...change });
    const reset = (): void => {
      resetWork(cell, definition);
      announce('Reset.', true);
    };
    const startAgain = (): void => {
      for (const key of [workKey(cell), trialKey(cell)]) {
        if (host.read(key) !== undefined) host.setAside(key);
        host.write(key, undefined);
      }
      clearError();
    };

    return (
      // biome-ignore lint/a11y/noStaticElementInteractions: it only hears a shortcut for a button inside it
      <div class="te" data-widget={name} ref={root} tabIndex={-1} onKeyDown={runOnShiftEnter}>
        {problem || error ? (
          <div class="te-note" data-tone="fail" role="alert">
            <p>{problem ?? `This widget met an error: ${error}`}</p>
            {!problem && (
              <button type="button" class="te-button" onClick={startAgain}>
                Start it again
              </button>
            )}
          </div>
        ) : opened ? (
          <CellContext.Provider value={cell}>
            <View cell={cell} work={opened.current.work} save={save} reset={reset} />
            {!options.continued && (
              <Kept
                records={opened.records}
                best={opened.best && definition.assess(opened.best.work, cell)}
              />
            )}
          </CellContext.Provider>
        ) : (
          <p class="te-muted" aria-busy>
            Opening your saved work…
          </p>
        )}
        <UndoList bin={bin} announce={(message) => announce(message, true)} />
        <p class="te-unseen" role="status">
          {spoken}
        </p>
      </div>
    );
  };
}
