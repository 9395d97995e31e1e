import { describe, expect, test } from 'vitest';
import { call, found, read, result, writers } from './runs.ts';

const step = (tool, input, text = 'fine', error = false) =>
  writers.anthropic([[call('a', tool, input)], [result('a', text, error)]]);
const bash = (command, text = 'fine', error = false, more = {}) =>
  step('Bash', { command, ...more }, text, error);
const edit = (file_path = 'ferry.py', error = false) =>
  step('Edit', { file_path, old_string: '1', new_string: '2' }, error ? 'Read it first' : 'Saved', error);
const look = (file_path = 'ferry.py') => step('Read', { file_path }, 'pier = 1');
const red = (text = '1 failed in 0.21s', more = {}) => bash('pytest', `Exit code 1\n${text}`, true, more);
const green = bash('pytest', '4 passed');
const says = (content) => [{ role: 'assistant', content }];
const user = [{ role: 'user', content: 'Once more, please.' }];
const asks = (content) => [{ role: 'user', content }];
const times = (amount, steps) => Array(amount).fill(steps).flat();

/** Each case is a run, and the calls at which the one kind of finding is due. */
const finds = (kind, cases) =>
  describe(kind, () => {
    test.each(Object.entries(cases))('%s', (_, [steps, ...numbers]) => {
      const findings = read(steps.flat()).findings.filter((finding) => finding.kind === kind);
      expect(findings.map((finding) => finding.call?.number ?? null)).toEqual(numbers);
      for (const { message } of findings) expect(message).toMatch(/\?$/);
    });
  });

finds('repeated-failure', {
  'again, but for the time that it took': [[red(), red('1 failed in 0.34s')], 2],
  'again, under another description': [
    [red('no', { description: 'Test' }), red('no', { description: 'Retest' })],
    2,
  ],
  'after reading, thinking and a failed edit': [
    [red(), look(), bash('git diff | head'), step('TodoWrite', {}), edit('ferry.py', true), red()],
    6,
  ],
  'not after an edit': [[red(), edit(), red()]],
  'not after an edit from the shell': [[red(), bash("cat > ferry.py <<'EOF'\nls\nEOF"), red()]],
  'not after an edit in a command that went on to fail': [
    [red(), bash('sed -i s/1/2/ ferry.py && make', 'no', true), red()],
  ],
  'not after a call that may do anything': [[red(), bash('pip install tides'), red()]],
  'not when the user asks for another try': [[red(), user, red()]],
  'not when the user reports a change': [[red(), asks('I’ve restarted the database.'), red()]],
  'not when the user agrees to another try': [[red(), says('Shall I try again?'), asks('Yes'), red()]],
  'after any other message from the user': [
    [red(), asks('Thanks again. I changed my mind about the pier.'), red()],
    2,
  ],
  'after the user said not to': [[red(), asks('Don’t run it again.'), red()], 2],
  'again, but for the name of its log': [
    [red('See /var/log/a-10_01.log'), red('See /var/log/a-10_09.log')],
    2,
  ],
  'again, logged to another file': [
    [1, 2].map((n) => bash(`make > build${n}.log 2>&1`, 'Exit code 2', true)),
    2,
  ],
  'again, with a longer limit': [[red('no'), red('no', { timeout_ms: 9000 })], 2],
  'with a timeout only in quoted code': [
    times(2, bash('make', 'Exit code 2\n12 | clearTimeout(id); log("timed out")', true)),
    2,
  ],
  'not after any write by the shell': [
    ['echo A=1 >> .env', 'echo six > requirements.txt', 'echo x | tee conf/Makefile']
      .flatMap((write) => [red(), bash(write, '')])
      .concat([red()]),
  ],
  'not when it fails in another way': [[red('2 failed'), red('1 failed')]],
  'not when it succeeds': [[edit('ferry.py', true), look(), edit()]],
  'not when a description is what was asked for': [
    ['a', 'b'].map((description) => step('create_ticket', { description }, 'no', true)),
  ],
});

finds('retry-after-timeout', {
  'after a lost connection': [[step('print_poster', {}, 'fetch failed', true), step('print_poster', {})], 2],
  'not after a connection that was never made': [
    [step('print_poster', {}, 'fetch failed: ECONNREFUSED', true), step('print_poster', {})],
  ],
  'not for a build after an edit': [[bash('make', 'Command timed out', true), edit(), bash('make')]],
  'with a longer limit in the command': [
    [bash('timeout 60 ./ship.sh', 'Exit code 124', true), bash('timeout 600 ./ship.sh')],
    2,
  ],
  ...Object.fromEntries(
    [
      'Tool "print_poster" timed out after 0.5 seconds.',
      'The printing service did not respond within 30 seconds.',
      'Command was automatically cancelled because it exceeded the timeout of 5.0 minutes without output.',
      'No response from the printer after 30s',
      'Request took too long and was abandoned.',
      'Time limit exceeded',
    ].map((words) => [words, [[step('print_poster', {}, words), step('print_poster', {})], 2]]),
  ),
  'not for a look-up': [[step('search_flights', {}, 'timed out', true), step('search_flights', {})]],
  'not for a look-up by curl': [
    [bash('curl -s pier.test', 'Exit code 124', true), bash('curl -s pier.test')],
  ],
  'not for tests': [[bash('pytest', 'Command timed out after 2m', true), green]],
});

const join = (input = {}) => step('mcp__club__addMember', { name: 'reader', ...input });
finds('duplicate-call', {
  'an action twice, with another between': [[join(), step('send_mail', {}), join()], 3],
  'not with a key': [[join({ idempotency_key: 'k' }), join({ idempotency_key: 'k' })]],
  'not with other arguments': [[join(), join({ name: 'other' })]],
  'not after it was undone': [[join(), step('remove_member', {}), join()]],
  'not when the user asks again': [[join(), user, join(), asks('Add a reader.'), join()]],
  'when the user only says thanks': [[join(), asks('Thanks!'), join()], 2],
  'not for what is the same done twice': [
    ['get_order', 'order_status', 'add', 'set_colour', 'TaskCreate'].map((tool) => times(2, step(tool, {}))),
  ],
  'not for reading an issue, or opening a tab': [
    ['issue_read', 'tabs_create'].map((tool) => times(2, step(tool, {}))),
  ],
  'not for a command run twice': [[green, green, bash('git add .'), bash('git add .')]],
});

test('a server’s word that a tool is idempotent is taken', () => {
  const twice = writers.mcp(times(2, [[call(1, 'add_tag', {})], [result(1)]]));
  const listed = (annotations) => [
    { jsonrpc: '2.0', id: 0, result: { tools: [{ name: 'add_tag', annotations }] } },
    ...twice,
  ];
  expect([{}, { idempotentHint: true }].map((hints) => found(read(listed(hints))))).toEqual([
    ['duplicate-call@2'],
    [],
  ]);
});

const claim = says('I fixed the pier. All 4 tests pass.');
finds('stale-evidence', {
  'an edit after the last run': [[green, edit(), look(), bash('git commit -am "Fix"'), claim], 2],
  'a patch after the last run': [
    [green, step('apply_patch', { input: '*** Update File: ferry.py\n' }), claim],
    2,
  ],
  'not when the tests ran again': [[green, edit(), bash('cd app && uv run pytest -q | tail'), claim]],
  'not when something unknown may have run them': [[green, edit(), bash('./check.sh'), claim]],
  'a new branch takes nothing back': [[green, edit(), bash('git checkout -b fix'), claim], 2],
  'not when a server has run them': [[green, edit(), bash('git push && gh pr checks --watch'), claim]],
  'not when the edit was taken back': [[green, edit(), bash('git checkout ferry.py'), claim]],
  'not for an edit to prose': [[green, edit('README.md'), claim]],
  'not for an edit that failed': [[green, edit('ferry.py', true), claim]],
  'not with no claim': [[green, edit(), says('Done.')]],
  'not with an honest one': [
    [green, edit(), says('The tests passed before this edit. Please check that the tests pass.')],
  ],
  'not for a claim made before the edit': [[green, claim, edit()]],
});

const pending = step('job_status', {}, 'pending');
finds('no-progress', {
  'one finding for a long loop': [[times(12, bash('./fetch.sh', 'rows: 0'))], 3],
  'one finding for two calls that take turns': [[times(5, [...look('a'), ...look('b')])], 6],
  'thinking is no progress': [
    [[1, 2, 3].flatMap((thought) => [...look(), ...step('think', { thought })])],
    5,
  ],
  'a wait that goes on and on': [[times(10, pending)], 3],
  'not twice': [[look(), look()]],
  'a wait with pauses that goes on and on': [[times(11, [...look(), ...bash('sleep 20', '')])], 7],
  'a click is no pause': [[times(4, [...look(), ...step('click', {})])], 7],
  'not a few looks with a pause between': [[times(5, [...look(), ...bash('sleep 20', '')])]],
  'not while something starts': [[times(4, bash('kubectl get pods', 'pier 0/1 ContainerCreating'))]],
  'not a short wait': [[times(5, pending)]],
  'not polling a process': [[times(20, step('write_stdin', { chars: '' }, ''))]],
  'not the same green run after each edit': [['a', 'b', 'c'].flatMap((name) => [edit(name), green])],
  'not when the answer changes': [[1, 2, 3].map((rows) => bash('./fetch.sh', `rows: ${rows}`))],
});

const invoke = '<invoke name="publish"><parameter name="week">2</parameter></invoke>';
finds('call-written-as-text', {
  'a tag': [[look(), says(invoke), user, says('Published.')], null],
  'JSON alone': [[says('```json\n{"name": "publish", "arguments": {}}\n```')], null],
  'JSON for a tool of this run': [[look(), says('Next: {"tool": "Read", "input": {}}')], null],
  'not when the real call follows': [[says(invoke), step('publish', {})]],
  'not in code that is shown': [
    [says(`The parser looks for \`<tool_call>\`, as in\n\`\`\`\n${invoke}\n\`\`\``)],
  ],
  'not an example': [[look(), says('For example, {"name": "Read", "input": {}} reads a file.')]],
  'not from the user': [[[{ role: 'user', content: invoke }]]],
});

test('unknown-tool needs a list of tools, and spares a call that worked in an earlier turn', () => {
  const tools = [{ name: 'water', input_schema: {} }];
  const check = (...steps) => found(read({ tools, messages: steps.flat() }));
  expect(check(step('water<|end|>', {}, 'No tool has that name.'), user)).toEqual(['unknown-tool@1']);
  expect(check(step('weed', {}), step('water', {}))).toEqual(['unknown-tool@1']);
  expect(check(step('weed', {}), user)).toEqual([]);
  const undeclared = read(step('weed', {}));
  expect([undeclared.findings, undeclared.notChecked.join()]).toEqual([
    [],
    expect.stringContaining('each tool exists'),
  ]);
});
