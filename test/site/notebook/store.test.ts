import { expect, it } from 'vitest';
import { answered, readAnswer } from '../../../src/site/notebook/entries.ts';
import { resetLesson } from '../../../src/site/notebook/reset.ts';
import { createStore } from '../../../src/site/notebook/store.ts';
import { diskWith } from '../../support/disk.ts';

function setUp(initial = {}) {
  const disk = diskWith(
    Object.fromEntries(Object.entries(initial).map(([key, record]) => [`tools-and-evidence:${key}`, record])),
  );
  const { records } = disk;
  const problems = [];
  const openTab = () =>
    createStore(
      () => disk,
      (problem) => problems.push(problem),
    );
  return { records, disk, problems, openTab, store: openTab() };
}

it('writes one versioned record for each entry, and two tabs keep each other’s', () => {
  const { records, store, openTab } = setUp();
  const other = openTab();
  store.write('cell:a/one', { steps: 1 });
  other.write('cell:a/two', { steps: 2 });
  expect(records.get('tools-and-evidence:cell:a/one')).toBe('{"version":2,"data":{"steps":1}}');
  expect([other.read('cell:a/one'), store.read('cell:a/two')]).toEqual([{ steps: 1 }, { steps: 2 }]);
  expect(store.read('cell:a/two')).toBe(store.read('cell:a/two'));
});

it.each(['{"version":1,"da', '{"version":99,"data":{}}', 'null', ''])(
  'sets %j aside, and loses nothing else',
  (record) => {
    const { store, problems } = setUp({ bad: record, good: '{"version":1,"data":7}' });
    expect([store.read('bad'), store.read('good'), problems]).toEqual([undefined, 7, ['set-aside']]);
    store.write('bad', 'new');
    expect(store.asides()).toEqual([{ key: 'bad#1', record }]);
    store.wipe();
    expect([store.keys(), store.asides()]).toEqual([[], []]);
  },
);

it('sets aside what a widget rejects, beside any earlier copy', () => {
  const { store } = setUp({ key: 'first' });
  store.write('key', 'second');
  store.setAside('key');
  store.write('key', 'third');
  expect(store.asides().map(({ record }) => record)).toEqual(['first', '{"version":2,"data":"second"}']);
});

it('reads a fresh write, even one that repeats what was set aside', () => {
  const { store } = setUp();
  store.write('key', 1);
  store.setAside('key');
  store.write('key', 1);
  expect(store.read('key')).toBe(1);
});

it('works from memory while storage is full, and never overwrites what it could not copy', () => {
  const { records, disk, store, problems } = setUp({ key: 'corrupt' });
  disk.room = 0;
  store.write('key', 1);
  expect([store.read('key'), [...records.values()], problems.at(-1)]).toEqual([1, ['corrupt'], 'not-kept']);
  disk.room = Infinity;
  store.write('key', 2);
  expect([...records.values()]).toEqual(['{"version":2,"data":2}', 'corrupt']);
});

it('works from memory when storage is blocked', () => {
  const blocked = () => {
    throw new Error('denied');
  };
  const store = createStore(blocked, () => {});
  store.write('key', 1);
  expect([store.read('key'), store.keys()]).toEqual([1, ['key']]);
});

it('resets one lesson and no other', () => {
  const { store } = setUp();
  for (const key of ['cell:loop/a', 'trial:loop/a', 'answer:loop/q', 'cell:debugging-loop/a'])
    store.write(key, 1);
  resetLesson(store, 'loop');
  expect(store.keys().toSorted()).toEqual(['cell:debugging-loop/a', 'tried:loop/q', 'undo']);
});

it('keeps a first try through any number of a lesson’s resets, and not through a reset of everything', () => {
  const { store } = setUp();
  const choose = (choice) => {
    store.write('answer:loop/q', answered(store, 'loop/q', 'words', choice));
    return readAnswer(store, 'loop/q', 'words').first;
  };
  choose(2);
  for (const choice of [1, 0]) {
    resetLesson(store, 'loop');
    resetLesson(store, 'loop');
    expect(readAnswer(store, 'loop/q', 'words')).toBeUndefined();
    expect(choose(choice)).toBe(2);
  }
  store.wipe();
  expect(choose(0)).toBe(0);
});
