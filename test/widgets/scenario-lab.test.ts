import { h } from 'preact';
import { renderToString } from 'preact-render-to-string';
import { expect, it } from 'vitest';
import { framePath, taskOf } from '../../components/host/parameters.ts';
import ScenarioLab from '../../components/widgets/scenario-lab/index.tsx';
import { fileOf, textOf } from '../core/scenario/files.ts';

it.each([
  ['nothing', undefined, /^(?!.*instructor).*Newport/],
  ['a name', 'email', /^(?!.*instructor).*priya/],
  ['a parsed file', fileOf('stock'), /an instructor’s own.*How many mugs/],
  ['a file’s text', textOf('stock'), /an instructor’s own.*How many mugs/],
  ['a name that it does not know', 'wether', /The course has weather, orders, email and ticket/],
  ['a file with two mistakes', { ...fileOf('stock'), task: 1, cases: [] }, /task: It must be.*cases: It /s],
])('the component takes %s', (_, scenario, shown) => {
  expect(renderToString(h(ScenarioLab, { scenario }))).toMatch(shown);
});

it('keeps a scenario’s text from the server, and out of the little that a course system can save', () => {
  const parameters = new URLSearchParams({ seed: '7', scenario: textOf('email') });
  const { search, hash } = new URL(framePath('scenario-lab', parameters), 'https://x.example/');
  expect([search, taskOf(parameters)]).toEqual(['?seed=7&scenario=own', 'seed=7&scenario=own']);
  expect(new URLSearchParams(hash.slice(1)).get('scenario')).toBe(textOf('email'));
});
