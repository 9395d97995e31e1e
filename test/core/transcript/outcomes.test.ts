import { expect, test } from 'vitest';
import { call, read, result, writers } from './runs.ts';

const observe = (text, tool, input) =>
  read(writers['openai-chat']([[call('a', tool, input)], [result('a', text)]]));
const kindOf = (text, tool = 'lookup', input = {}) => observe(text, tool, input).calls[0].observation.kind;
const codex = (code, output = '') =>
  `Chunk ID: 4f\nWall time: 0.2 seconds\nProcess exited with code ${code}\nOriginal token count: 3\nOutput:\n${output}`;

test.each(
  Object.entries({
    error: [
      '403 Forbidden',
      'Error.',
      "{'error': 'no such pier'}",
      '<task_id>a</task_id>\n\n<task_type>bash</task_type>\n\n<status>failed</status>\n\n<exit_code>2</exit_code>\n1\n2\n3\n4\n5',
      'HTTP/1.1 503 Service Unavailable',
      '{"statusCode": 429}',
      '{"status": "failed", "reason": "no funds"}',
      '{"data": null, "errors": [{"message": "bad field"}]}',
      '{"exit_code": 127, "stderr": "not found"}',
      '{"output": "no", "metadata": {"exit_code": 2}}',
      'apply_patch verification failed: the lines are not there',
      'Failed: 2, Passed: 10',
      'Error: connect ECONNREFUSED',
      "Error: unexpected keyword argument 'timeout'",
    ],
    timeout: [
      'HTTP 504 Gateway Timeout',
      '{"status": 504}',
      'An unexpected error occurred: timeout',
      'TypeError: fetch failed',
      'socket hang up',
      'ConnectionResetError: Connection reset by peer',
    ],
    empty: [
      'No results found.',
      'No files found',
      'No matching orders were found',
      'Found 0 matches',
      '{"items": [], "has_more": false, "total": 0}',
    ],
    result: [
      'Failed: 0, Passed: 9',
      '9 passed, 0 failed',
      '0 jobs timed out',
      '{"error": "none", "rows": 2}',
      '{"status": 200, "errors": 0}',
      '{"exit_code": 0, "error": "a warning on stderr"}',
      'Error correction adds spare bits.',
      'Exception handling in Python',
      '404 orders are waiting',
      'No issues found',
      'error.ts\nerrors.ts',
      'error.test.ts:4:throw it',
      'ERROR.md',
      "{'error': None, 'rows': 2}",
      "{'error': ''}",
      'No, the pier is shut',
    ],
  }).flatMap(([kind, texts]) => texts.map((text) => [text, kind])),
)('%j is read as: %s', (text, kind) => {
  expect(kindOf(text)).toBe(kind);
});

test.each([
  ['make', codex(2, 'no rule'), 'error'],
  ['make', 'Exit code: 1\nWall time: 1 seconds\nOutput:\nno', 'error'],
  ['make', 'Command: make\nOutput: no rule\nError: (none)\nExit Code: 2\nSignal: (none)', 'error'],
  ['make', 'Command: make\nOutput: done\nError: (none)\nExit Code: 0\nSignal: (none)', 'result'],
  ['make', codex(124), 'timeout'],
  ['go build', codex(1, 'undefined: timeout'), 'error'],
  ['curl -d a=1 shop', codex(56, 'Recv failure: Connection reset by peer'), 'timeout'],
  [
    'make',
    'Chunk ID: 4f\nWall time: 1 seconds\nProcess running with session ID 7\nOutput:\nExit code: 1',
    'result',
  ],
  ['cd src && rg -n "a|b" .', codex(1), 'empty'],
  ['rg ferry gone/', codex(2, 'rg: gone/: No such file'), 'error'],
  ['git diff --quiet', codex(1), 'result'],
  ['test -f ferry.py', codex(1), 'result'],
  ['cd gone && [ -f ferry.py ]', codex(1, 'cd: gone: No such file'), 'error'],
  ['command -v pnpm', codex(1), 'empty'],
  ['gh pr checks 4', codex(8, 'build\tpending'), 'result'],
  ['gh pr checks 4', codex(1, 'build\tfail'), 'error'],
  ['wget shop', codex(8), 'error'],
  ['npx tsc | head', codex(0, 'src/pier.ts(3,1): error TS2304: No such name.'), 'error'],
  ['grep -c pier a', codex(1, '0'), 'empty'],
  ['lsof -i :3000', codex(1), 'empty'],
  ['find . -name "*.py" 2>/dev/null | head', '(Bash completed with no output)', 'empty'],
  ['rg pier | sort', codex(0), 'empty'],
  ['rm pier.py', '(Bash completed with no output)', 'result'],
  ['find . -name "*.pyc" -delete', codex(0), 'result'],
  ['grep -q pier a', codex(0), 'result'],
  ['rg pier | sort > /tmp/piers', codex(0), 'result'],
  ['./tests; echo $?', codex(0, 'test cases:   12 |   10 passed | 2 failed\n2'), 'error'],
  ['./tests; echo $?', codex(0, 'test cases: 12 | 11 passed | 1 failed as expected\n0'), 'result'],
  ['git log | head -1', codex(141, 'commit 4f'), 'result'],
  ['./serve', codex(130), 'error'],
  ['docker logs pier', 'Error: no disk', 'result'],
  ['docker logs pier', codex(1, 'No such container'), 'error'],
  ['gh run view 4 --log-failed | tail', '=== 2 failed in 1.0s ===', 'result'],
  ['npm install tides 2>&1 | tail', 'npm error code E404', 'error'],
  ['tides | head', 'bash: tides: command not found', 'error'],
  ['make 2>&1 | tail -1', 'make: *** [all] Error 2', 'error'],
  ['curl -sS shop | jq', 'curl: (6) Could not resolve host', 'error'],
  ['diff a b', codex(1, '1c1'), 'result'],
  ['cat build.log', codex(0, 'Error: no\nExit code: 1'), 'result'],
  ['cat build.log', 'Compiling\nExit code: 1', 'result'],
  ['cat build.log', 'Error: no disk', 'result'],
  ['tail tests.log', '=== 2 failed in 1.0s ===', 'result'],
  ['pytest | tail -3', codex(0, '=== 2 failed, 7 passed in 1.0s ==='), 'error'],
  ['pytest | tail -3', '=== 7 passed, 1 xfailed in 1.0s ===', 'result'],
  ['npm test | tail', 'Tests:       1 failed, 4 passed, 5 total', 'error'],
  ['npx vitest run | tail', '\u001b[2m      Tests \u001b[22m 1 failed | 4 passed (5)', 'error'],
  ['go test ./... | tail', 'FAIL\tferries\t0.1s', 'error'],
  ['cargo test | tail', 'test result: FAILED. 1 passed; 1 failed', 'error'],
  ['cargo test | tail', 'test result: ok. 2 passed; 0 failed', 'result'],
  ['python -m unittest 2>&1 | tail', 'Ran 4 tests\n\nFAILED (failures=1)', 'error'],
  ['npm test', 'Exit code 1\nTest timed out in 5000ms.\n Tests  1 failed', 'error'],
])('after %j, %j is read as: %s', (command, text, kind) => {
  expect(kindOf(text, 'shell', { command: ['bash', '-lc', command] })).toBe(kind);
});

test('a file that was read may say anything', () => {
  for (const text of ['Notes\nExit code: 1', '2 failed, 1 passed', '{"status": "failed"}'])
    expect(kindOf(text, 'read_file', { path: 'notes' }), text).toBe('result');
  expect(kindOf('Error: no such file', 'read_file', { path: 'notes' })).toBe('error');
});

test('{} is a normal answer to a deletion, and none to a search or a payment', () => {
  expect(['delete_note', 'sendMail', 'search', 'pay'].map((tool) => kindOf('{}', tool))).toEqual([
    'result',
    'result',
    'empty',
    'empty',
  ]);
});

test('an empty list of faults is good news', () => {
  expect(kindOf('[]', 'mcp__ide__getDiagnostics')).toBe('result');
});

test('stopping one’s own server is no failure', () => {
  expect(kindOf(codex(130, '^C'), 'write_stdin', { chars: '\u0003' })).toBe('result');
});

test('a write can time out, and an edit that quotes the word has not', () => {
  expect(kindOf('Error: timed out', 'write_row')).toBe('timeout');
  expect(kindOf('Error: no such text\nString: timeout = 3', 'Edit')).toBe('error');
});

test('a finding gives its evidence', () => {
  const said = (text) => observe(text, 'run', {}).findings[0].message;
  expect(said(codex(3))).toContain('exit code 3');
  expect(said('1 failed, 2 passed')).toContain('failing tests');
  expect(said('socket hang up')).toMatch(/lost connection.*acted all the same\?$/);
});

test.each([
  ['pay', {}, { status: 'declined', reason: 'insufficient funds' }, 'error'],
  ['create_charge', {}, { id: 'c1', status: 'DECLINED' }, 'error'],
  ['processPayment', {}, { status: 'refused' }, 'error'],
  ['deploy', {}, { status: 'rejected' }, 'error'],
  ['pay', {}, { id: 'p1', status: 'failed' }, 'error'],
  ['get_payment', {}, { id: 'p1', status: 'error' }, 'error'],
  ['get_payment', {}, { id: 'p1', status: 'failed', statusCode: 500 }, 'error'],
  ['get_payment', {}, { status: 'failed', message: 'try later', request_id: 'r1' }, 'error'],
  ['get_payment', {}, { status: 'declined', reason: 'insufficient funds' }, 'result'],
  ['get_payment', {}, { id: 'p1', status: 'failed' }, 'result'],
  ['check_claim', {}, { claim: 4, status: 'denied' }, 'result'],
  ['order_status', {}, { status: 'failed' }, 'result'],
  ['deploy_status', {}, { status: 'rejected' }, 'result'],
  ['query_payments', {}, { status: 'declined' }, 'result'],
  ['decline_invite', {}, { status: 'declined' }, 'result'],
  ['send_rsvp', { attending: false }, { status: 'declined' }, 'result'],
  ['submit_decision', { decision: 'reject' }, { status: 'rejected' }, 'result'],
  ['add_note', {}, { id: 4, status: 'rejected' }, 'result'],
  ['update_application', {}, { id: 4, status: 'rejected' }, 'result'],
])('whose status it is: %s %j gives %j, read as: %s', (tool, input, fields, kind) => {
  expect(kindOf(JSON.stringify(fields), tool, input)).toBe(kind);
});

const rejected = 'To pier.git\n ! [rejected] main -> main (fetch first)\nerror: failed to push some refs';

test.each([
  ['git push', rejected, 'error'],
  ['git push', `${rejected}\nhint: Updates were rejected.\n`, 'error'],
  ['git push 2>&1 | tail', codex(0, rejected), 'error'],
  ['git clone pier', "Cloning into 'pier'...\nfatal: repository not found", 'error'],
  ['git merge tide', 'Auto-merging a\nAutomatic merge failed; fix conflicts', 'error'],
  ['make', 'cc pier.c\nmake: *** [all] Error 1', 'error'],
  ['git push || (git pull -r && git push)', `${rejected}\nTo pier.git\n   4f..5e  main -> main`, 'result'],
  ['git push; true', codex(0, rejected), 'result'],
  ['tail push.log', rejected, 'result'],
  ['npm test', '4 passed\nerror: printed by a test', 'result'],
  ['./health', 'up: yes\nerror: none', 'result'],
])('by its last line, %s with %j is read as: %s', (command, text, kind) => {
  expect(kindOf(text, 'bash', { command })).toBe(kind);
});
