// @vitest-environment happy-dom
// Random readers press and type in the real widgets, in two tabs, on a disk that fills up. The model is only
// the set of words that they have typed, and the best score that they have been shown.
import { h, render } from 'preact';
import { act } from 'preact/test-utils';
import { describe, expect, it } from 'vitest';
import { createHost } from '../../components/host/host.ts';
import { widgets } from '../../components/widgets/list.ts';
import { scoreIn } from '../../src/core/rounds/report.ts';
import { randomFrom } from '../../src/core/rounds/seed.ts';
import { notebookBin, resetLesson } from '../../src/site/notebook/reset.ts';
import { createStore } from '../../src/site/notebook/store.ts';
import { adopt } from '../../src/site/work/adopt.ts';
import { distrust, review, withMigration } from '../../src/site/work/review.ts';
import { readWorkFile, workIn, writeWorkFile } from '../../src/site/work/work-file.ts';
import { diskWith } from '../support/disk.ts';

const [READERS, STEPS] = [Number(process.env.READERS ?? 2), 60];
const ID = 'lesson/cell';
const UNDO = 'Bring my work back';
/** These say that they discard, or put another value in a field that is in view. */
const ASKED = /^(Forget it|Cancel|Next world|World \d|Replay this world)/;
const ERASES = /^(Reset|Bring my work back)/;

const files = import.meta.glob('../../components/widgets/*/{index.tsx,work.ts}', { eager: true });
const setUps = [
  ...widgets.map(({ name }) => [name, {}]),
  ['controller-lab', { preset: 'denied' }],
  ['controller-lab', { preset: 'mystery' }],
];

async function play(name, options, seed) {
  const { between, shuffle } = randomFrom(seed);
  const any = (all) => shuffle([...all])[0];
  const Widget = files[`../../components/widgets/${name}/index.tsx`].default;
  const definitions = new Map([
    [name, await withMigration(files[`../../components/widgets/${name}/work.ts`].work)],
  ]);
  const outline = [{ slug: 'lesson', cells: [{ id: ID, widget: name, options }], questions: [] }];
  const disk = diskWith();
  const typed = new Set();
  const story = [];
  let pressed = 0;
  const usedWhileFull = new Set();
  let exported = writeWorkFile(new Map());

  function openTab() {
    const store = createStore(
      () => disk,
      () => {},
    );
    const report = (id, made) =>
      JSON.stringify(made) !== JSON.stringify(store.read(`progress:${id}`)) &&
      store.write(`progress:${id}`, made);
    const page = document.body.appendChild(document.createElement('div'));
    act(() => render(h(Widget, { ...options, id: ID, host: createHost({ ...store, report }) }), page));
    return { store, page, close: () => [act(() => render(null, page)), page.remove()] };
  }
  const tabs = [openTab(), openTab()];
  const buttons = ({ page }, label = /./) =>
    [
      ...page.querySelectorAll('button:not([disabled]), [type=checkbox]:not([disabled]), [type=radio]'),
    ].filter((each) => label.test(each.textContent.trim() || 'tick'));
  // A better play that is kept behind the work is neither on screen nor on offer.
  const inView = (...values) => JSON.stringify(values, (key, value) => (key === 'kept' ? undefined : value));
  const onScreen = ({ store }) => inView(store.read(`cell:${ID}`), store.read(`trial:${ID}`));
  const held = (where = tabs) =>
    where
      .map(
        (tab) =>
          onScreen(tab) + inView(tab.store.read(`undo:${ID}`), tab.store.read('undo'), tab.store.asides()),
      )
      .join();
  const forgive = () => [...typed].filter((word) => !held().includes(word)).map((word) => typed.delete(word));
  const grade = ({ store }) => scoreIn(store.read(`progress:${ID}`)) ?? -1;
  function press(tab, label) {
    const button = any(buttons(tab, label));
    const [said, before] = [button?.textContent.trim() ?? '', grade(tab)];
    story.push(said);
    if (button) pressed += 1;
    const had = [...typed].filter((word) => held([tab]).includes(word));
    act(() => button?.click());
    if (ASKED.test(said)) for (const word of had) if (!held([tab]).includes(word)) typed.delete(word);
    if (definitions.get(name).keepsBest && !ERASES.test(said))
      expect(grade(tab), `${story}`).toBeGreaterThanOrEqual(before);
  }

  const moves = {
    type(tab) {
      const field = any(
        tab.page.querySelectorAll('textarea:not([readonly]), input.te-input:not([disabled])'),
      );
      const word = `w${story.length}w`;
      if (!field) return;
      act(
        () =>
          void Object.assign(field, { value: field.value + word }).dispatchEvent(
            new Event('input', { bubbles: true }),
          ),
      );
      if (onScreen(tab).includes(word)) typed.add(word);
    },
    press: (tab) => press(tab, /^(?!Reset|Bring|Forget|.*[hH]int|.*[sS]olution)/),
    reset: (tab) => press(tab, /^(Reset|Try other numbers|New round|Play it again)/),
    undo: (tab) => press(tab, new RegExp(UNDO)),
    forget: (tab) => press(tab, /Forget it/),
    resetLesson: ({ store }) => resetLesson(store, 'lesson', ''),
    undoLesson: ({ store }) =>
      notebookBin(store).list()[0] && notebookBin(store).restore(any(notebookBin(store).list())),
    export({ store }) {
      exported = writeWorkFile(workIn(store));
    },
    async import({ store }) {
      const entries = distrust(await readWorkFile(new Blob([exported])), outline, definitions);
      act(() => void adopt(store, 'a file', entries, review(entries, outline, definitions)));
    },
    reload(tab) {
      const wasAsked = tab.store.isAtRisk();
      const wereSafe = [...typed].filter((word) =>
        inView([...disk.records.values()].map((each) => JSON.parse(each))).includes(word),
      );
      tab.close();
      tabs[tabs.indexOf(tab)] = openTab();
      if (wasAsked) forgive();
      for (const word of wereSafe) typed.add(word);
    },
    fillOrFree() {
      disk.room = disk.room === Infinity ? disk.used() + between(0, 200) : Infinity;
    },
  };
  const deck = [
    ...Object.keys(moves),
    ...Array(9).fill('press'),
    ...Array(2).fill(['type', 'reset', 'undo']).flat(),
  ];

  for (let step = 0; step < STEPS; step++) {
    const [move, tab] = [any(deck), tabs[Number(between(0, 3) === 0)]];
    story.push(`${move} in ${tabs.indexOf(tab)}`);
    if (disk.room === Infinity) usedWhileFull.clear();
    else usedWhileFull.add(tab);
    if (move === 'import') await moves.import(tab);
    else if (move.endsWith('Lesson')) act(() => void moves[move](tab));
    else moves[move](tab);
    for (const { store } of [...tabs, ...tabs]) act(store.notify);

    expect(
      [...typed].filter((word) => !held().includes(word)),
      `lost after ${story}`,
    ).toEqual([]);
    for (const { store, page } of tabs) {
      expect(page.textContent, `${story}`).not.toContain('met an error');
      // Two tabs that both write to a full disk each see part memory and part disk, until there is room.
      if (tabs.every((each) => usedWhileFull.has(each))) continue;
      const [{ report }] = review(workIn(store), outline, definitions).parts[0].cells;
      expect(store.read(`progress:${ID}`), `${story}`).toEqual(report);
      const best = page.querySelector('[data-best]');
      if (best) expect(best.textContent).toContain(report.summary);
      if (options.preset === 'denied' && page.querySelector('[data-outcome=pass]'))
        expect(report.score, `${story}`).toBeGreaterThan(0);
    }
  }

  // An offer is kept only if taking it up brings the words back.
  const [tab] = tabs;
  for (const word of typed) {
    const offer = (tab.store.read(`undo:${ID}`) ?? []).findIndex((each) => inView(each).includes(word));
    if (offer >= 0) act(() => buttons(tab, new RegExp(UNDO))[offer].click());
    if (offer >= 0) expect(onScreen(tab)).toContain(word);
  }
  for (const each of tabs) each.close();
  expect(pressed, 'presses that met a button').toBeGreaterThan(name === 'wire-view' ? -1 : 0);
  return typed.size;
}

describe.each(setUps)('%s %j', (name, options) => {
  it('loses nothing that was typed or earned, and saves the grade that it shows', async () => {
    let words = 0;
    for (let reader = 1; reader <= READERS; reader++) words += await play(name, options, reader);
    if (['call-cell', 'code-cell', 'debug-loop', 'empty-search'].includes(name))
      expect(words).toBeGreaterThan(0);
  });

  it('offers no undo for starting, or for other numbers', () => {
    const page = document.createElement('div');
    act(() => render(h(files[`../../components/widgets/${name}/index.tsx`].default, options), page));
    for (const label of ['Try other numbers', 'Try other numbers', 'Start the round', 'Reset'])
      act(() =>
        [...page.querySelectorAll('button')].find((each) => each.textContent.trim() === label)?.click(),
      );
    expect(page.textContent).not.toContain(UNDO);
    render(null, page);
  });
});
