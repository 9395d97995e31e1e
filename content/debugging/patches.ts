// The changes that a reader who does not code can make to the school trip. One is its solution, so
// `solutions=hidden` withholds this file. A patch that only fits the tests lies on each side of the right one,
// so trying them in turn until the tests pass ends on a wrong one, from either end.
import type { Patch } from '../../src/core/debugging/patch.ts';

const division = { path: 'buses.py', find: 'passengers // SEATS' };

export const patches: readonly Patch[] = [
  {
    title: 'Add one more bus',
    why: 'If the program is always one bus short, one more puts that right.',
    ...division,
    replace: 'passengers // SEATS + 1',
    reads: 'It divides the people by the seats, throws away any remainder, and adds one.',
  },
  {
    title: 'Give 50 people 4 buses',
    why: 'If only this one group comes out wrong, a rule for it disturbs nothing else.',
    ...division,
    replace: '4 if passengers == 50 else passengers // SEATS',
    reads:
      'For exactly 50 people it answers 4. For any other group it divides, and throws away any remainder.',
  },
  {
    title: 'Make the test expect 3',
    why: 'If the program is right and the test is mistaken, the test should change.',
    path: 'test_trip.py',
    find: '["buses"], 4',
    replace: '["buses"], 3',
  },
  {
    title: 'Round the answer up',
    why: 'If the program loses a fraction when it divides, this makes up for it.',
    ...division,
    replace: '(passengers + SEATS - 1) // SEATS',
    reads: 'It divides the people by the seats, and rounds up.',
  },
  {
    title: 'Count 12 seats to a bus',
    why: 'If the program packs each bus too full, fewer seats will mean more buses.',
    path: 'buses.py',
    find: 'SEATS = 16',
    replace: 'SEATS = 12',
  },
];
