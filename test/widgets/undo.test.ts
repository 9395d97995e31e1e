import { expect, it } from 'vitest';
import { createHost } from '../../components/host/host.ts';
import { binAt } from '../../components/host/undo.ts';

function setUp() {
  const host = createHost();
  host.write('work', { cases: 3 });
  const erase = (what) =>
    binAt(host, 'bin', () => []).erase(what, ['work', 'trial'], () => host.write('work', undefined));
  return { host, erase, bin: binAt(host, 'bin', () => []) };
}

it('keeps erased work through later work, and keeps that too when it is replaced', () => {
  const { host, erase, bin } = setUp();
  erase('three cases.');
  host.write('work', { cases: 1 });
  host.write('trial', 'untouched by the reset');
  bin.restore(bin.list()[0]);
  expect([host.read('work'), host.read('trial')]).toEqual([{ cases: 3 }, 'untouched by the reset']);
  bin.restore(bin.list()[0]);
  expect(host.read('work')).toEqual({ cases: 1 });
});

it('does not let a second reset take the place of the first', () => {
  const { host, erase, bin } = setUp();
  erase('three cases.');
  erase('nothing.');
  host.write('work', { cases: 1 });
  erase('one case.');
  expect(bin.list().map(({ what }) => what)).toEqual(['one case.', 'three cases.']);
});

it('offers back an answer that an undo replaces, even the first option', () => {
  const { host, erase, bin } = setUp();
  host.write('work', { question: 'q', choice: 2, first: 2 });
  const erased = erase('an answer.');
  host.write('work', { question: 'q', choice: 0, first: 2 });
  bin.restore(erased);
  bin.restore(bin.list()[0]);
  expect(host.read('work').choice).toBe(0);
});

it('leaves nothing behind once the work is back', () => {
  const { host, erase, bin } = setUp();
  bin.restore(erase('three cases.'));
  expect([host.read('work'), host.read('bin')]).toEqual([{ cases: 3 }, undefined]);
});
