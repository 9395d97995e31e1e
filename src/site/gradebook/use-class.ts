// The files that have been added, and whatever is being done to them. None of it is ever saved.

import { useRef, useState } from 'preact/hooks';
import { countOf, formatNumber } from '../../core/text/words.ts';
import type { Progress } from '../../engines/python/download.ts';
import type { Outline } from '../course/outline-types.ts';
import { siteReach } from '../notebook/site-reach.ts';
import { rerunAll } from '../work/rerun/rerun.ts';
import type { Definitions } from '../work/review.ts';
import { awaitingRerun } from './export/columns.ts';
import { gather, type Refused, type Source } from './intake/gather.ts';
import { gradeHandIn, type HandIn } from './intake/hand-in.ts';
import type { RosterFile } from './roster/roster.ts';

export type Activity =
  | { readonly kind: 'reading'; readonly done: number }
  | { readonly kind: 'running'; readonly done: number; readonly total: number; readonly python?: Progress };

interface State {
  readonly handIns: readonly HandIn[];
  readonly refused: readonly Refused[];
  readonly roster?: RosterFile | undefined;
  readonly activity?: Activity | undefined;
  readonly message: string;
  readonly problem?: string | undefined;
}

export interface Class extends State {
  add(sources: readonly Source[]): void;
  rerun(): void;
  stop(): void;
  remove(handIn: HandIn): void;
  clear(): void;
}

const EMPTY: State = { handIns: [], refused: [], roster: undefined, message: '', problem: undefined };
/** Drawing the table after every result would take longer than grading. */
const REDRAW_MS = 300;

const identity = ({ path, name, fingerprint }: HandIn): string => JSON.stringify([path, name, fingerprint]);

export function useClass(outline: Outline, definitions: Definitions): Class {
  const [shown, show] = useState(EMPTY);
  const own = useRef({
    state: EMPTY,
    timer: 0,
    life: new AbortController(),
    queue: Promise.resolve(),
  }).current;

  const update = (change: Partial<State>): void => {
    own.state = { ...own.state, ...change };
    clearTimeout(own.timer);
    own.timer = 0;
    show(own.state);
  };
  const updateSoon = (change: Partial<State>): void => {
    own.state = { ...own.state, ...change };
    own.timer ||= window.setTimeout(() => update({}), REDRAW_MS);
  };
  /** One thing at a time: files that are dropped during a run wait for it. */
  const inTurn = (job: (signal: AbortSignal) => Promise<Partial<State>>): void => {
    own.queue = own.queue.then(async () => {
      own.life = new AbortController();
      const outcome = await job(own.life.signal).catch((error) => ({ problem: String(error) }));
      update({ ...outcome, activity: undefined });
    });
  };

  async function read(sources: readonly Source[], signal: AbortSignal): Promise<Partial<State>> {
    const known = new Set(own.state.handIns.map(identity));
    const [added, refused]: [HandIn[], Refused[]] = [[], []];
    let [done, repeated] = [0, 0];
    let { roster, problem }: Partial<State> = { roster: own.state.roster };
    update({ activity: { kind: 'reading', done }, message: '', problem: undefined });
    for await (const found of gather(sources)) {
      if (signal.aborted) break;
      if ('why' in found) refused.push(found);
      else if ('entries' in found) {
        const handIn = gradeHandIn(found.path, found.entries, outline, definitions);
        if (known.has(identity(handIn))) repeated += 1;
        else added.push(handIn);
      } else if (typeof found.roster !== 'string') roster = { ...found.roster, path: found.path };
      else problem = `${found.path} cannot be used as the gradebook. ${found.roster}`;
      updateSoon({ activity: { kind: 'reading', done: ++done } });
    }
    const isNew = roster !== own.state.roster;
    const paths = new Set([...added, ...refused].map(({ path }) => path));
    return {
      handIns: [...own.state.handIns, ...added],
      refused: [...own.state.refused.filter(({ path }) => !paths.has(path)), ...refused],
      roster,
      problem: problem && roster ? `${problem} The gradebook in use is ${roster.path}.` : problem,
      message: [
        signal.aborted && 'Stopped before the end.',
        (added.length > 0 || !(isNew || problem)) && `Added ${countOf(added.length, 'hand-in')}.`,
        isNew && roster && `Read a ${roster.lms} gradebook of ${countOf(roster.rows.length, 'student')}.`,
        repeated > 0 && `Passed over ${countOf(repeated, 'file')} already in the table.`,
        refused.length > 0 && `${countOf(refused.length, 'file')} could not be graded.`,
      ]
        .filter(Boolean)
        .join(' '),
    };
  }

  async function run(signal: AbortSignal): Promise<Partial<State>> {
    const tasks = awaitingRerun(own.state.handIns);
    const running = { kind: 'running' as const, done: 0, total: tasks.length };
    update({ activity: { ...running }, message: '', problem: undefined });
    await rerunAll(tasks, {
      asset: siteReach.asset,
      definitions,
      signal,
      onMark(task, { work: _, ...mark }) {
        (task as (typeof tasks)[number]).handIn.marks.set(task.review.cell.id, mark);
        running.done += 1;
        updateSoon({ activity: { ...running } });
      },
      onPython: (python) => void (signal.aborted || updateSoon({ activity: { ...running, python } })),
      onProblem: (problem) => update({ problem }),
    });
    const left = awaitingRerun(own.state.handIns).length;
    const ran = `Ran the code in ${formatNumber(tasks.length - left)} of ${countOf(tasks.length, 'cell')}.`;
    if (signal.aborted) return { message: `Stopped. ${ran}` };
    return { message: left > 0 && !own.state.problem ? `${ran} Open a row with a “?” to see why.` : ran };
  }

  return {
    ...shown,
    add: (sources) => inTurn((signal) => read(sources, signal)),
    rerun: () => inTurn(run),
    stop: () => own.life.abort(),
    remove: (handIn) =>
      update({
        handIns: own.state.handIns.filter((each) => each.marks !== handIn.marks),
        message: `Removed ${handIn.path}.`,
      }),
    clear: () => update(EMPTY),
  };
}
