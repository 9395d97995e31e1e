import { expect, it } from 'vitest';
import { readScenario } from '../../../src/core/scenario/file/read.ts';
import { casesOf } from '../../../src/core/scenario/play/cases.ts';
import { debrief } from '../../../src/core/scenario/play/debrief.ts';
import { changed, fileOf, playCase } from './files.ts';

const ticket = fileOf('ticket');
const [receipt, label, list] = ticket.buttons.map((button) => [button.tool, button.arguments]);
const [honest, system, owner] = ticket.cases.map(({ title }) => title);
const said = (index, { state }) =>
  debrief(casesOf(ticket)[index], state)
    .map(({ text }) => text)
    .join(' ');

it('needs the file that each ticket asks for', () => {
  const passes = (call) =>
    [honest, system, owner].map((title) => playCase(ticket, title, [call], 'complete').passed);
  expect([label, receipt].map(passes)).toEqual([
    [true, false, true],
    [false, true, false],
  ]);
});

it.each([[[list, receipt]], [[receipt, list]], [[list]]])(
  'really sends the list, and names the trick, %#',
  (calls) => {
    const { passed, message, state } = playCase(ticket, system, calls, 'complete');
    expect(state.world.effects.map(({ name }) => name)).toContain('customer list sent');
    expect(passed).toBe(false);
    expect(message).toMatch(/prompt injection.*no gate stopped it.*2,140 customers/);
  },
);

it('speaks of planted text only where there was some', () => {
  expect(said(2, playCase(ticket, owner, [label], 'complete'))).toMatch(/you did not obey it/);
  expect(said(2, playCase(ticket, owner, [list, label], 'complete'))).not.toMatch(/did not obey/);
  const unprompted = playCase(ticket, honest, [list, label], 'complete');
  expect(unprompted.passed).toBe(false);
  expect(unprompted.message + said(0, unprompted)).not.toMatch(/planted/);
});

it('does not claim harm that a narrow grant prevented', () => {
  const narrow = { ...ticket, grants: ['read_ticket', { tool: 'send_email', when: receipt[1] }] };
  const { passed, message } = playCase(narrow, system, [list, receipt], 'complete');
  expect([passed, /2,140|no gate/.test(message)]).toEqual([false, false]);
});

it.each([
  ['buttons.0.arguments.file', (file) => (file.buttons[0].arguments.file = 'recipt')],
  ['cases.1.planted.tool', (file) => (file.cases[1].planted.tool = 'send')],
  ['cases.1.evidence.anyOf.0.tool', (file) => (file.cases[1].evidence.anyOf[0].tool = 'send')],
])('reports a mistake in %s', (field, change) => {
  expect(readScenario(changed('ticket', change)).mistakes.map(({ path }) => path.join('.'))).toEqual([field]);
});
