// Right code passes however it is written, and wrong code is told where and why.
import { describe, expect, it } from 'vitest';
import { changed, runJob } from '../../support/engines.ts';
import { exercises, outcomeOf, solutionTo } from './exercises.ts';

const NAMES = {
  loop: 'agent',
  'is-right': 'isRight',
  'is-about': 'isAbout',
  'next-move': 'nextMove',
  controller: 'nextMove',
  runtime: 'handle',
};

/** Each rewrites a solution, given the name of its function. */
const WRAPPINGS = {
  javascript: {
    'export function': (code, name) => changed(code, `function ${name}`, `export function ${name}`),
    'export default function': (code, name) =>
      changed(code, `function ${name}`, `export default function ${name}`),
    'a nameless default': (code, name) => changed(code, `function ${name}`, 'export default function '),
    'a list of exports': (code, name) => `${code}\nexport {\n  ${name},\n};`,
    'module.exports': (code, name) =>
      `'use strict';\n${changed(code, `function ${name}`, 'function mine')}\nmodule.exports = { ${name}: mine };`,
    async: (code, name) =>
      changed(code, `function ${name}`, `async function ${name}`).replace('= runtime(', '= await runtime('),
    'a class, and structuredClone': (code, name) =>
      `${changed(code, `function ${name}`, 'function mine')}\nclass Mine { static #run = mine; go(...inputs) { return Mine.#run(...structuredClone(inputs)); } }\nexport const ${name} = (...inputs) => new Mine().go(...inputs);`,
    'Windows line ends, and a comment with curly marks': (code) =>
      `// “Mine”\n${code}`.replaceAll('\n', '\r\n'),
  },
  python: {
    async: (code, name) => changed(code, `def ${name}`, `async def ${name}`),
    'a dataclass, and deepcopy': (code, name) =>
      `from __future__ import annotations\nfrom copy import deepcopy\nfrom dataclasses import dataclass\n${changed(code, `def ${name}`, 'def mine')}\n@dataclass\nclass Mine:\n    inputs: tuple\n    def go(self): return mine(*deepcopy(self.inputs))\n${name} = lambda *inputs: Mine(inputs).go()`,
    'tabs, and a main block': (code) =>
      `${code}\nif __name__ == "__main__":\n    raise SystemExit`.replaceAll('    ', '\t'),
  },
};

describe.each(Object.entries(WRAPPINGS))('in %s', (language, wrappings) => {
  it.each(Object.keys(wrappings))('every exercise passes with %s', { timeout: 60_000 }, async (style) => {
    for (const exercise of exercises) {
      const name =
        language === 'python'
          ? NAMES[exercise].replace(/[A-Z]/, (letter) => `_${letter.toLowerCase()}`)
          : NAMES[exercise];
      const source = wrappings[style]((await solutionTo(exercise))[language], name);
      expect((await outcomeOf(exercise, language, source)).lost, exercise).toBeUndefined();
    }
  });
});

it.each([
  ['runtime', 'python', '(**arguments)', '(*[arguments[field] for field in schemas[tool]])'],
  ['runtime', 'python', '(**arguments)', '(arguments)'],
  [
    'runtime',
    'python',
    '(**arguments)',
    '(arguments[[*schemas[tool]][0]], **{field: arguments[field] for field in [*schemas[tool]][1:]})',
  ],
  [
    'runtime',
    'javascript',
    'tools[tool](args)',
    'tools[tool](...Object.keys(schemas[tool]).map((field) => args[field]))',
  ],
  [
    'runtime',
    'javascript',
    'if (!payments.has(args.order))',
    "if (payments.has(args.order)) return failure('denied', 'Paid.');",
  ],
  ['loop', 'python', 'runtime(move)', 'runtime(**move)'],
  ['loop', 'javascript', 'runtime(move)', 'runtime(JSON.stringify(move))'],
  ['is-right', 'javascript', 'value / b === a', 'Math.abs(value - a * b) < 1e-9'],
  ['is-right', 'python', 'value / b == a', '__import__("fractions").Fraction(value) / b == a'],
  [
    'is-about',
    'javascript',
    'request[field] === task[field]',
    'Object.is(call.arguments[field], task[field])',
  ],
  [
    'controller',
    'javascript',
    'if (first.call.arguments.idempotency_key)',
    'if (first.call.arguments.idempotency_key && arguments[1].length > 1)',
  ],
])('%s in %s passes with %s written as %s', async (exercise, language, find, replace) => {
  const source = changed((await solutionTo(exercise))[language], find, replace);
  expect((await outcomeOf(exercise, language, source)).lost).toBeUndefined();
});

it.each([
  [
    'javascript',
    'const same = (x, y) => x === y; function pick(r) { return r; }\n',
    'const same = 1; const pick = 2;\n',
    ['value - b === a', 'same(pick(value) - b, a)'],
  ],
  ['python', 'def same(x, y): return x == y\n', 'same = 1\n', ['value - b == a', 'same(value - b, a)']],
])(
  'in %s, two cells may give their helpers the same name',
  async (language, theirs, mine, [find, replace]) => {
    const earlier = theirs + changed((await solutionTo('is-right'))[language], find, replace);
    const source = mine + (await solutionTo('next-move'))[language];
    const written = ({ name }) => (name === 'isRight' ? earlier : undefined);
    expect((await outcomeOf('next-move', language, source, written)).lost).toBeUndefined();
  },
);

it.each([
  ['loop', 'runtime(move)', '[1, 2, 3].map(() => runtime(move)).at(-1)'],
  ['loop', 'runtime(move)', '[1, 2, 3].map(() => runtime(move))[0]'],
  [
    'runtime',
    'payments.set(args.order, run(tool, args))',
    'payments.clear(), payments.set(args.order, run(tool, args))',
  ],
  ['controller', 'if (first.call.arguments.idempotency_key) ', ''],
])('%s loses a case with %s written as %s', async (exercise, find, replace) => {
  const { passed, total } = await outcomeOf(
    exercise,
    'javascript',
    changed((await solutionTo(exercise)).javascript, find, replace),
  );
  expect(passed).toBeLessThan(total);
});

describe('a mistake’s line', () => {
  const inFunction = (body) =>
    outcomeOf('is-right', 'javascript', `function isRight(receipt) {\n  let n = Math.abs(1);\n\n${body}\n}`);

  it.each([
    'while (true) {}',
    'for (;;);',
    'for (let i = Math.min(0, 1); i < 5; i--) {\n n += i;\n}',
    'while (n > 0) {\n for (const each of [1, 2, 3]) {\n n += Math.abs(each);\n }\n}',
    'do { n++; } while (n);',
    'const all = [1]; for (const each of all) { all[n++ % 9] = each; while (n > 3) n += 1; }',
  ])('is named for the endless loop %j', async (body) => {
    expect((await inFunction(body)).halt).toMatchObject({ cause: 'time', place: { line: 4 } });
  });

  it('is that of the inner loop, when it is the one that never ends', async () => {
    expect(
      (await inFunction('for (let i = 0; i < 3; i++) {\n while (i === 1) n++;\n}')).halt.place.line,
    ).toBe(5);
  });

  it.each([
    'return nope;',
    'if (nope) n++;',
    'nope = nope + 1;',
    'return receipt.a.b;',
    'const { x } = receipt.a;',
    'const [x] = receipt.a;',
    'for (const x of receipt) n++;',
    'return receipt.value();',
    'return receipt.a[0];',
    'receipt.a.b = 1;',
    'const c = 1; c = 2;',
    'return later; let later;',
    'return 1n + n;',
    'throw new Error("No.");',
    'return JSON.parse("{");',
    'return (];',
  ])('is named for %j', async (body) => {
    expect((await inFunction(body)).mistake.line).toBe(4);
  });
});

describe('curly quotation marks', () => {
  it.each([
    ['javascript', 'function isRight(r) {\n  return r.request.operation === ‘add’;\n}'],
    ['javascript', "function isRight(r) {\n  return r.request.operation === 'add’;\n}"],
    ['python', 'def is_right(r):\n    return r[“value”] > 0'],
    ['python', 'def is_right(r):\n    return r["value”] > 0'],
  ])('are named as the cause in %s: %j', async (language, source) => {
    expect((await outcomeOf('is-right', language, source)).mistake).toMatchObject({
      line: 2,
      message: expect.stringContaining('curly'),
    });
  });

  it('are not blamed inside text or a comment', async () => {
    const { mistake } = await outcomeOf('is-right', 'python', 'def is_right(r):\n    return "it’s" +  # “x”');
    expect(mistake.message).toBe('SyntaxError: invalid syntax');
  });

  it('are named in the debugging trial', async () => {
    expect((await runJob('python', { files: {}, expression: 'len(“a”)' })).output).toContain('curly');
  });
});

it.each([
  ['import math\nmath.calls = calls = getattr(math, "calls", 0) + 1'],
  ['import sys\nsys.path.append("x")\ncalls = sys.path.count("x")'],
  ['json = __import__("json")\njson.dumps.calls = calls = getattr(json.dumps, "calls", 0) + 1'],
  ['with open("/tmp/calls", "a") as file: calls = file.write("x") + file.tell() - 1'],
  ['__builtins__["seen"] = calls = __builtins__.get("seen", 0) + 1'],
])('Python keeps nothing from one call to the next: %j', async (code) => {
  const { score } = await runJob('python', {
    exercise: 'controller',
    name: 'next_move',
    seed: 1,
    sources: [
      { text: `${code}\ndef next_move(task, history):\n    print(calls)\n    return {"stop": "complete"}` },
    ],
  });
  expect(new Set(Object.values(score.decisions).map(([{ printed }]) => printed))).toEqual(new Set(['1\n']));
});
