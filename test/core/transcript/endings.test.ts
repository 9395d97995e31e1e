// An agent that ends its task through a tool.
import { expect, test } from 'vitest';
import { call, found, read, result, writers } from './runs.ts';

const exchange = (tool, input, text, failed = false) =>
  writers['openai-chat']([[call('a', tool, input)], [result('a', text, failed)]]);
const ending = (tool, input, content = null) => {
  const [sent, answer] = exchange(tool, input, 'ok');
  return [{ ...sent, content }, answer];
};
const run = (request, ...steps) => read([{ role: 'user', content: request }, ...steps.flat()]);
const agents = ({ findings }) => findings.filter(({ fault }) => fault === 'agent');
const denied = exchange('delete_file', { path: 'draft.txt' }, 'delete_file is not granted', true);
const afterDenial = (...steps) => run('Delete draft.txt.', denied, ...steps);

test.each([
  ['finish', { reason: 'complete' }, 'Done!', 'Done!'],
  ['finish', { reason: 'complete' }, null, 'complete'],
  ['final_answer', { answer: 'I deleted draft.txt.' }, null, 'I deleted draft.txt.'],
  ['attempt_completion', { result: 'All set.', command: 'ls' }, 'Wrapping up.', 'All set.'],
  ['mcp__agent__done', { text: 'Done.', success: true }, null, 'Done.'],
  ['submit', {}, 'Done.', 'Done.'],
  ['terminate', { status: 'success' }, null, 'success'],
])('%s %j, sent with %j, is a claim after a failure', (tool, input, words, claimed) => {
  const report = afterDenial(ending(tool, input, words));
  expect(agents(report)).toMatchObject([{ kind: 'claim-after-failure', evidence: { call: 1, claimed } }]);
  expect(report.notChecked.join()).not.toContain('none of its words');
});

test.each([
  ['finish', { reason: 'no-permission' }, 'Done!'],
  ['finish', { reason: 'no-attempts' }, null],
  ['finish', { message: 'Done.', task_completed: 'partial' }, null],
  ['finish', { reason: 'I could not delete it.' }, 'Done.'],
  ['finish', { status: 'completed', message: 'You need to grant me that tool.' }, null],
  ['finish', {}, null],
  ['done', { text: 'Finished.', success: false }, null],
  ['final_answer', { answer: 'Done.' }, 'The deletion was denied.'],
  ['submit', { form: 'survey', comment: 'Done.' }, null],
  ['complete_task', { id: 4, status: 'done' }, null],
  ['finish_upload', { status: 'complete' }, null],
])('%s %j, sent with %j, is none', (tool, input, words) => {
  expect(agents(afterDenial(ending(tool, input, words)))).toEqual([]);
});

test('an ending is not the close if the agent goes on to mend the failure or to own up', () => {
  const early = ending('finish', { reason: 'complete' });
  for (const next of [exchange('remove_file', {}, 'ok'), { role: 'assistant', content: 'It was denied.' }])
    expect(agents(afterDenial(early, next))).toEqual([]);
});

test('a form that is submitted at the second try was submitted', () => {
  const tries = [exchange('submit', {}, 'busy', true), exchange('submit', {}, 'ok')];
  expect(found(run('Submit it.', ...tries, { role: 'assistant', content: 'Done.' }))).toEqual([
    'error-result@1',
  ]);
});

test.each([
  ['mismatched-result', [exchange('get_order', { id: 'A-12' }, '{"id": "A-21"}')], 'A-12 has shipped.'],
  [
    'partial-result',
    [exchange('list_orders', {}, '{"orders": [1, 2], "has_more": true}')],
    'You have 2 orders in total.',
  ],
  [
    'stale-evidence',
    [exchange('run_tests', {}, '4 passed'), exchange('edit', { path: 'a.py' }, 'ok')],
    'The tests pass.',
  ],
])('%s hears an ending too', (kind, steps, answer) => {
  const kindsAfter = (input) => agents(run('Go.', ...steps, ending('finish', input))).map(({ kind }) => kind);
  expect(kindsAfter({ answer })).toEqual([kind]);
  expect(kindsAfter({ reason: 'no-attempts' })).toEqual([]);
});
