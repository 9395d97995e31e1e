// One task, start to finish.
import { rmSync, writeFileSync } from 'node:fs';
import { reportOf } from './history.js';
import { runAgent } from './loop.js';
import { realModel, scriptedModel } from './model.js';
import { Runtime } from './runtime.js';
import { calculator, deleteFrom } from './tools.js';

const task = { operation: 'multiply', a: 347, b: 28 };
const calls = [
  ['calculator', { ...task, a: '347' }],
  ['calculator', task],
];
const model = process.env.MODEL_URL ? realModel : scriptedModel(calls, 'It is 9,716.');
const runtime = new Runtime([calculator, deleteFrom(new Set(['audit.log']))], ['calculator']);

const interrupted = new Promise((_, reject) =>
  process.once('SIGINT', () => reject(new Error('Interrupted.'))),
);
const ask = (messages, tools) => Promise.race([model(messages, tools), interrupted]);

/** A terminal obeys control characters, and a server's error may quote the key. */
function show(line) {
  const key = process.env.MODEL_KEY?.trim();
  const safe = key ? line.replaceAll(key, '[MODEL_KEY]') : line;
  console.log(safe.replace(/[\p{Cc}\p{Cf}]/gu, ' ').slice(0, 1000));
}

// However this run ends, the last one's transcript must not pass for its own.
rmSync('transcript.json', { force: true });
const { status, value, fault, history, transcript } = await runAgent(task, ask, runtime);
writeFileSync('transcript.json', transcript);

for (const [index, attempt] of history.attempts.entries()) {
  const { name, arguments: text } = attempt.call.function;
  show(`${index + 1}. ${name} ${text}`);
  show(`   ${reportOf(attempt)}`);
}
if (fault) show(`The run stopped early. ${fault}`);
show(value === undefined ? status : `${status}: ${value}`);
process.exit(fault ? 1 : 0);
