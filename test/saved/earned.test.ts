// Random readers seldom earn a good score, or meet a disk with just too little room. These do.
import { expect, it } from 'vitest';
import { createHost } from '../../components/host/host.ts';
import { resetWork, saveWork, standingOf } from '../../components/host/saved-work.ts';
import { resetLesson } from '../../src/site/notebook/reset.ts';
import { createStore } from '../../src/site/notebook/store.ts';
import { diskWith } from '../support/disk.ts';
import { plays } from '../widgets/plays.ts';

async function cellFor(name, options) {
  const { work: definition } = await import(`../../components/widgets/${name}/work.ts`);
  const cell = { id: name, options, host: createHost({ setAside: expect.fail }) };
  const save = (work) => {
    saveWork(cell, definition, work);
    return standingOf(cell, definition);
  };
  return { cell, definition, save };
}

it.each([
  ['evidence-check', {}],
  ['empty-search', {}],
  ['payment-retry', {}],
  ['scenario-lab', {}],
  ['claim-audit', {}],
  ['controller-lab', { preset: 'mystery' }],
  ['controller-lab', { preset: 'denied' }],
])(
  '%s %j keeps a full score through worse practice and Reset, and as a record once its rules change',
  async (name, options) => {
    const { cell, definition, save } = await cellFor(name, options);
    const { skilled, lazy } = await plays[name](options);
    for (const work of [skilled.work, definition.initial, ...Object.values(lazy).map((each) => each.work)])
      expect(save(work)).toEqual({ done: true, score: 1, summary: expect.any(String) });
    resetWork(cell, definition);
    expect(standingOf(cell, definition)).toMatchObject({ done: true, score: 1 });
    const later = { ...definition, rules: () => 'changed', carry: undefined };
    expect(standingOf(cell, later)).toMatchObject({ done: true, score: 1, ungraded: true, earlier: true });
  },
);

it('does not un-finish the search when its first customer is tried again', async () => {
  const { save } = await cellFor('empty-search', {});
  save({ round: { played: [[{ claim: 'no' }]] } });
  expect(save({ round: { played: [[]] } })).toMatchObject({ done: true });
});

it('erases nothing from a disk that has no room for the copy', () => {
  const disk = diskWith();
  const store = createStore(
    () => disk,
    () => {},
  );
  store.write('cell:a/b', { draft: 'my words' });
  disk.room = disk.used();
  resetLesson(store, 'a', 'A lesson');
  expect([store.read('cell:a/b'), store.isAtRisk()]).toEqual([undefined, true]);
  expect([...disk.records.values()].join()).toContain('my words');
});
