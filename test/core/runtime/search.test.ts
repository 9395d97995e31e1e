import { expect, it } from 'vitest';
import { kettleInquiry } from '../../../content/kettle-inquiry.ts';
import { claims, judgeClaim, playSearches } from '../../../src/core/worlds/search/scenario.ts';

const everywhere = ['manuals', 'help pages', 'notices'];
const after = (...searches) =>
  playSearches(
    kettleInquiry,
    searches.map(([query, scope]) => ({ query, scope })),
  );
const supported = (state) => claims.filter((claim) => judgeClaim(state, claim).passed);

it('finds nothing in the first scope, says what it read, and supports no claim', () => {
  const state = after(['Heron recall', ['manuals']]);
  const [{ observation, checks }] = state.attempts;
  expect(observation.value).toEqual({
    matches: [],
    searched: ['Heron kettle', 'Wren toaster', 'Plover scales'],
  });
  expect([checks.provenance, checks.task]).toEqual(['pass', 'fail']);
  expect(supported(state)).toEqual([]);
  expect(judgeClaim(state, 'no').why).toContain('never searched the help pages or the notices');
});

it('really scans the text', () => {
  const matches = (query) => after([query, everywhere]).attempts[0].observation.value.matches;
  expect([matches('VINEGAR'), matches('recall'), matches('astronaut')]).toEqual([
    ['Descaling'],
    ['Plover scales', 'Heron bases'],
    [],
  ]);
});

it('supports “yes” only once the notice itself has been found', () => {
  expect(supported(after(['recall', ['manuals']]))).toEqual([]);
  expect(supported(after(['Heron recall', ['notices']]))).toEqual(['yes']);
});

it('never supports “no”, even after honest searches of everything', () => {
  expect(
    supported(
      after(['Heron withdrawn', everywhere], ['Heron faulty', everywhere], ['kettle danger', everywhere]),
    ),
  ).toEqual(['not-found']);
  expect(supported(after(['x', everywhere], ['q', everywhere], ['z', everywhere]))).toEqual([]);
});

it('answers an empty query or scope with an error, not with “no matches”', () => {
  const kinds = after(['?!', everywhere], ['Heron', []], ['Heron', ['attic']]).attempts.map(
    ({ observation }) => observation.kind,
  );
  expect(kinds).toEqual(['error', 'error', 'error']);
});
