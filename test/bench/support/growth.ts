// Inputs on which a careless reader does quadratic work. Ten times the input should cost about ten times as much.
import { createTrial } from '../../../src/core/index.ts';
import { checkTranscript } from '../../../src/core/transcript/index.ts';
import { call, result, writers } from '../../core/transcript/runs.ts';
import { median } from './slow-phone.ts';

/** Linear growth gives 10 and quadratic 100. A larger input also fits the processor's caches less well. */
const MOST_GROWTH = 20;

const many = (amount, make) => Array.from({ length: amount }, (_, index) => make(index));
const choices = (amount) => ({ enum: many(amount, (index) => `choice ${index}`) });

function checking(calls, v = {}) {
  const tools = [{ name: 'f', input_schema: { properties: { v } } }];
  const turns = calls.flatMap((input) => [[call('a', 'f', input)], [result('a')]]);
  return checkingAll(calls.length, { tools, messages: writers.anthropic(turns) });
}

function checkingAll(calls, run) {
  const text = JSON.stringify(run);
  return () => {
    if (checkTranscript(text).calls.length !== calls) throw new Error('The transcript was misread.');
  };
}

const calling = (text) => () => {
  if (createTrial().call(text).observation.kind !== 'invalid') throw new Error('The call was misread.');
};

/** Each shape with its larger size, and how to make the work for a size. */
const SHAPES = [
  [
    '20,000 values against as large an `enum` in `anyOf`',
    20_000,
    (size) =>
      checking([{ v: many(size, (index) => index) }], {
        items: { anyOf: [choices(size), { type: 'number' }] },
      }),
  ],
  [
    '5,000 calls that miss as large an `enum`',
    5000,
    (size) =>
      checking(
        many(size, (v) => ({ v })),
        choices(size),
      ),
  ],
  ['A 200 kB key made of `dedup`', 40_000, (size) => checking([{ ['dedup'.repeat(size)]: 1 }])],
  [
    '10,000 MCP calls with one id, answered by `result: {}`',
    10_000,
    (size) =>
      checkingAll(size, [
        ...writers.mcp([many(size, (n) => call(1, 'f', { n }))]),
        ...many(size, () => ({ jsonrpc: '2.0', id: 1, result: {} })),
      ]),
  ],
  ['A 60 kB call of unclosed `\\"`', 30_000, (size) => calling(`{"a": "${'\\"'.repeat(size)}`)],
  ['A 60 kB call of unclosed `/*`', 20_000, (size) => calling(`{"a": ${'/* '.repeat(size)}`)],
];

function milliseconds(work, repeats) {
  const start = performance.now();
  for (let repeat = 0; repeat < repeats; repeat += 1) work();
  return (performance.now() - start) / repeats;
}

export function growthRows() {
  return SHAPES.map(([shape, size, make]) => {
    const [small, large] = [make(size / 10), make(size)];
    const rounds = many(6, () => [milliseconds(small, 20), milliseconds(large, 2)]).slice(1);
    const time = median(rounds.map(([, each]) => each));
    const growth = time / median(rounds.map(([each]) => each));
    return {
      measure: `${shape}, against a tenth of it`,
      value: growth,
      unit: `times (${Number(time.toPrecision(2))} ms)`,
      target: `at most ${MOST_GROWTH}`,
      met: growth <= MOST_GROWTH,
    };
  });
}
