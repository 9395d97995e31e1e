// A student plays the SCORM course on two computers, while commits fail and storage is cleared. The model is
// only the best score that they have earned at each point, and what they have written.
import { readFileSync } from 'node:fs';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { randomFrom } from '../../src/core/rounds/seed.ts';
import { keepIn } from '../../src/editions/scorm/course/keep.ts';
import { readSuspended } from '../../src/editions/scorm/course/suspended.ts';
import { openSession } from '../../src/editions/scorm/session.ts';
import { answered } from '../../src/site/notebook/entries.ts';
import { resetLesson } from '../../src/site/notebook/reset.ts';
import { createStore } from '../../src/site/notebook/store.ts';
import { adopt, withWritingOf } from '../../src/site/work/adopt.ts';
import { distrust, review } from '../../src/site/work/review.ts';
import { workIn } from '../../src/site/work/work-file.ts';
import { definitions, outline } from '../site/gradebook/course.ts';
import { CELLS, debugging, round, student } from '../site/gradebook/students.ts';
import { diskWith } from '../support/disk.ts';
import { moodle } from './moodle.ts';

const [RAW, STATUS] = ['cmi.core.score.raw', 'cmi.core.lesson_status'];
const SEEDS = Number(process.env.SEEDS ?? 12);
const questions = outline.flatMap(({ questions }) => questions);
const rounds = [CELLS.judge, CELLS.payment, 'failure-driven-recovery/lab'].flatMap((id) =>
  [true, false].map((isSkilled) => round('s1', id, isSkilled)),
);
const classmate = distrust(new Map(Object.entries(student(2))), outline, definitions);
const reviewOf = (entries) => review(entries, outline, definitions);
const planOf = (store) => store.read(`cell:${CELLS.debug}`)?.plan.action;

beforeEach(() => void vi.useFakeTimers());
afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

/** A browser's storage, with a part for each attempt. */
const computer = () => ({ local: diskWith(), attempts: {} });

async function visit(at, tracks, network = () => 'up') {
  const listeners = {};
  const window = { API: moodle(tracks, network) };
  const globals = {
    window,
    localStorage: at.local,
    location: { pathname: '/pluginfile.php/7/index.html' },
    navigator: { onLine: true },
    document: { documentElement: { dataset: {} } },
    addEventListener: (type, listener) => Object.assign(listeners, { [type]: listener }),
  };
  for (const [name, value] of Object.entries(globals)) vi.stubGlobal(name, value);
  const shown = {};
  const session = openSession({
    warn: (topic, message) => Object.assign(shown, { [topic]: message }),
    tell: (standing, finish) => Object.assign(shown, { standing, finish }),
  });
  const suspended = readSuspended(session.suspended);
  const attempt = suspended?.attempt ?? session.newName;
  at.attempts[attempt] ??= diskWith();
  const store = createStore(() => at.attempts[attempt], expect.fail);
  const loadWork = async (name) => definitions.get(name);
  await keepIn({ session, attempt, suspended, store, outline, loadWork, show() {} });
  return {
    store,
    shown,
    play(entries) {
      for (const [key, value] of Object.entries(entries)) store.write(key, structuredClone(value));
      vi.advanceTimersByTime(500);
    },
    leave() {
      listeners.pagehide({});
      const later = Date.now() + 3_600_000;
      vi.clearAllTimers();
      vi.setSystemTime(later);
    },
  };
}

const answer = (store, { id, fingerprint }, choice) => ({
  [`answer:${id}`]: answered(store, id, fingerprint, choice),
});

test.each(Array.from({ length: SEEDS }, (_, seed) => seed))('story %i loses nothing', async (seed) => {
  const { between, shuffle } = randomFrom(seed);
  const any = (all) => shuffle([...all])[0];
  const computers = [computer(), computer()];
  const tracks = {};
  const [earned, firstTries, doubtful] = [new Map(), new Map(), new Set()];
  let [highest, isFlaky, plan, lost] = [0, false];
  const network = () => (isFlaky ? any(['up', 'down', 'down', 'reply lost']) : 'up');
  // A gradebook keeps five decimals.
  const recorded = () => Number(Number(tracks[RAW] ?? 0).toFixed(5));
  const total = () => {
    const right = outline.map(
      ({ questions }) => questions.filter(({ id }) => firstTries.get(id)).length / (questions.length || 1),
    );
    return Math.round([...earned.values(), ...right].reduce((sum, each) => sum + each) * 10 + 1e-9);
  };
  const check = ({ shown }) => {
    expect(recorded()).toBeGreaterThanOrEqual(highest);
    expect(recorded()).toBeLessThanOrEqual(total());
    highest = recorded();
    const told = Number(/Recorded score: (\d+)%/.exec(shown.standing)?.[1] ?? 0);
    if (shown.saving) expect(told).toBeLessThanOrEqual(recorded());
    else expect(told).toBe(recorded());
  };
  const earn = (entries) => {
    for (const { cell, report } of reviewOf(new Map(Object.entries(entries))).parts.flatMap(
      ({ cells }) => cells,
    ))
      if (report) earned.set(cell.id, Math.max(report.score, earned.get(cell.id) ?? 0));
    return entries;
  };

  /** The computers that hold work which never arrived. */
  const stranded = new Set();
  for (let count = 0; count < 8; count++) {
    const at = any(computers);
    if (between(0, 3) === 0) {
      Object.assign(at, computer());
      lost ||= stranded.has(at);
    }
    isFlaky = between(0, 2) > 0;
    const here = await visit(at, tracks, network);
    const { store, play } = here;
    stranded.delete(at);
    if (plan && !lost && !stranded.size) expect(planOf(store)).toBe(plan);
    for (let step = between(1, 6); step > 0; step--) {
      const question = any(questions);
      const reply = () => {
        const choice = any([question.correct, Number(!question.correct)]);
        // A first try that never arrived cannot be known of elsewhere.
        const isFirst =
          !firstTries.has(question.id) || (doubtful.has(question.id) && !firstTries.get(question.id));
        if (isFirst) firstTries.set(question.id, choice === question.correct);
        play(answer(store, question, choice));
      };
      any([
        reply,
        reply,
        reply,
        () => play(earn(any(rounds))),
        () => {
          plan = `Plan ${count} ${step}`;
          play(earn(debugging('0', plan)));
        },
        () => {
          plan = undefined;
          any([store.wipe, () => resetLesson(store, any(outline).slug, '')])();
          play({});
        },
        () => {
          plan = undefined;
          const entries = withWritingOf(reviewOf(classmate), workIn(store), definitions);
          adopt(store, 'theirs.json', entries, reviewOf(entries));
          play({});
        },
      ])();
      vi.advanceTimersByTime(between(0, 40) * 1000);
      check(here);
    }
    here.leave();
    check(here);
    if (!here.shown.saving) continue;
    stranded.add(at);
    const arrived = readSuspended(tracks['cmi.suspend_data'] ?? '')?.entries ?? {};
    for (const id of firstTries.keys())
      if (!arrived[`answer:${id}`] && !arrived[`tried:${id}`]) doubtful.add(id);
  }

  isFlaky = false;
  for (const at of computers) {
    const here = await visit(at, tracks, network);
    here.leave();
    check(here);
  }
  const { scores } = readSuspended(tracks['cmi.suspend_data']);
  if (!lost) for (const [id, score] of earned) expect(scores[id], id).toBe(score);
  if (!lost && doubtful.size === 0) expect(recorded()).toBe(total());
});

test('a first visit whose commits all fail is recorded by the next, code and all', async () => {
  const [at, tracks] = [computer(), {}];
  const first = await visit(at, tracks, () => 'down');
  first.play(debugging('0', 'Mine'));
  first.leave();
  expect([tracks, first.shown.standing]).toEqual([{}, 'No score recorded yet. Pass mark: 80%.']);
  const second = await visit(at, tracks);
  expect([tracks[RAW], planOf(second.store)]).toEqual(['10', 'Mine']);
  second.leave();
  // With its record gone, it is a new attempt.
  expect(planOf((await visit(at, {})).store)).toBeUndefined();
});

test('a cell that was written in on both computers keeps both copies', async () => {
  const [home, lab, tracks] = [computer(), computer(), {}];
  for (const [at, plan, fate] of [
    [home, 'Early', 'up'],
    [home, 'Never sent', 'down'],
    [lab, 'Latest', 'up'],
  ]) {
    const here = await visit(at, tracks, () => fate);
    here.play(debugging('0', plan));
    here.leave();
  }
  const { store } = await visit(home, tracks);
  expect(planOf(store)).toBe('Latest');
  expect(JSON.stringify(store.read(`undo:${CELLS.debug}`))).toContain('Never sent');
});

test('passing leaves the score free to rise, until the student finishes', async () => {
  const [at, tracks] = [computer(), {}];
  let here = await visit(at, tracks);
  here.play(Object.assign({}, ...rounds.toReversed()));
  for (const question of questions) here.play(answer(here.store, question, question.correct));
  here.leave();
  expect([tracks[RAW], tracks[STATUS]]).toEqual(['80', 'incomplete']);
  here = await visit(at, tracks);
  here.play(debugging('0'));
  for (const detail of [1, 2]) here.shown.finish({ detail });
  expect([tracks[STATUS], here.shown.standing]).toEqual([
    'incomplete',
    expect.stringContaining('Press again'),
  ]);
  here.shown.finish({ detail: 1 });
  here.leave();
  expect([tracks[RAW], tracks[STATUS], here.shown.standing]).toEqual([
    '90',
    'passed',
    'Recorded score: 90%. Passed.',
  ]);
});

test('a record of format 1 keeps its score, and new points add to it', async () => {
  const { core, suspend_data } = JSON.parse(readFileSync('test/saved/fixtures/scorm-course.json'));
  const tracks = { [RAW]: core.score.raw, [STATUS]: core.lesson_status, 'cmi.suspend_data': suspend_data };
  const before = readSuspended(suspend_data);
  const here = await visit(computer(), tracks);
  expect(here.store.keys()).toEqual(expect.arrayContaining(Object.keys(before.entries)));
  here.play(debugging('0'));
  expect(tracks[RAW]).toBe(String(Number(core.score.raw) + 10 * (1 - (before.scores[CELLS.debug] ?? 0))));
});
