import type { JSX } from 'preact';

const PARTS = [
  [
    'task',
    'What has to be done. It also has text, the task in words.',
    `{ kind: 'calculate', operation, a, b }
{ kind: 'delete', path }
{ kind: 'pay', order, amount }`,
  ],
  [
    'history',
    'One to three attempts: the opening call has been sent already. The checks are yours to make.',
    `[{ call: { tool, arguments }, observation }]
// An observation is a result,
{ kind: 'result', value, request, revision }
// or invalid, denied, timeout, malformed, error:
{ kind, message }`,
  ],
  [
    'tools',
    'Each with its arguments, and the value in its result.',
    `calculator { operation, a, b } → 9716
backup_calculator { operation, a, b } → 9716
delete_file { path }
pay { order, amount, idempotency_key? } → { charge }
payment_status { order } → { charges: [] }`,
  ],
  [
    'return',
    'A call or a stop. Whatever you console.log appears in the trial’s history.',
    `{ tool, arguments }
{ stop: 'complete' }
{ stop: 'no-permission' }
{ stop: 'no-attempts' }`,
  ],
];

export function Contract(): JSX.Element {
  return (
    <details class="te-contract">
      <summary>What your function gets, and what it may return</summary>
      <dl class="te-stack">
        {PARTS.map(([name, words, shapes]) => (
          <div key={name}>
            <dt class="te-label">{name}</dt>
            <dd class="te-pair">
              <p>{words}</p>
              <pre class="te-code">{shapes}</pre>
            </dd>
          </div>
        ))}
      </dl>
    </details>
  );
}
