import { describe, expect, it } from 'vitest';
import { codeCells } from '../../../content/code-cells/index.ts';
import { jobForCell, joinCells } from '../../../src/core/exercises/cells/job.ts';
import { languages, nameIn } from '../../../src/core/exercises/language.ts';
import { codeCellProblems } from '../../../src/integration/content/code-cells.ts';
import { changed, runJob } from '../../support/engines.ts';

const solutionOf = async (preset, language) => (await codeCells[preset].solution()).solution[language];

async function score(preset, language, source, written?, seed = 7) {
  const reply = await runJob(
    language,
    await jobForCell(codeCells[preset], { language, source, seed }, written),
  );
  return reply.score ?? reply;
}

function returning(preset, language, value) {
  const name = nameIn(language, codeCells[preset].name);
  const json = JSON.stringify(value);
  return language === 'python'
    ? `import json\ndef ${name}(*_): return json.loads('${json}')`
    : `const ${name} = () => (${json});`;
}

describe.each(languages)('in %s', (language) => {
  it.each(Object.keys(codeCells))(
    '%s is failed by its starter and by every constant answer',
    async (preset) => {
      const answers = [
        true,
        false,
        null,
        'complete',
        'no-attempts',
        { stop: 'complete' },
        { stop: 'no-attempts' },
      ];
      const lazy = [
        codeCells[preset].starter[language],
        ...answers.map((each) => returning(preset, language, each)),
      ];
      for (const source of lazy) {
        const { passed, total, shown } = await score(preset, language, source);
        expect(passed / total, source).toBeLessThanOrEqual(0.7);
        expect(shown.status).toBe('fail');
        expect(shown.why).not.toBe('');
      }
    },
  );

  it('shows that a made-up result left nothing in the history', async () => {
    const { shown } = await score('loop', language, codeCells.loop.starter[language]);
    expect(shown).toMatchObject({
      history: [],
      returned: '"complete"',
      why: expect.stringContaining('no result'),
    });
    const honest = await score('loop', language, await solutionOf('loop', language));
    expect(honest.shown.history.map(({ kind }) => kind)).toEqual(['timeout', 'result']);
  });

  it('calls the reader’s own earlier function, and names its cell and line when it fails', async () => {
    const solution = await solutionOf('next-move', language);
    const withOwn = (source) =>
      score('next-move', language, solution, (cell) => (cell.name === 'isRight' ? source : undefined));
    expect((await withOwn(returning('is-right', language, true))).shown.why).toContain('fails arithmetic');
    const broken =
      language === 'python'
        ? 'def is_right(r):\n\n    return nope'
        : 'function isRight() {\n\nreturn nope; }';
    expect((await withOwn(broken)).shown.mistake).toMatchObject({ cell: 'one-complete-call/code', line: 3 });
    expect((await withOwn('\n(]')).shown.mistake).toMatchObject({
      cell: 'one-complete-call/code',
      line: 2,
      fatal: true,
    });
  });

  it('joins the cells into a program that the workshop can run', async () => {
    const own = await solutionOf('next-move', language);
    const text = await joinCells(codeCells['next-move'], language, ({ name }) =>
      name === 'nextMove' ? own : undefined,
    );
    expect(text.match(/The worked version/g)).toHaveLength(2);
    const job = await jobForCell(codeCells['next-move'], { language, source: '', seed: 1 });
    const { score: joined } = await runJob(language, { ...job, sources: [{ text }] });
    expect(joined.passed).toBe(joined.total);
  });
});

it.each([
  ['is-about', 'request[field] === call.arguments[field] &&', '', 'The task’s receipt, for another call'],
  ['is-about', 'request[field] === task[field]', 'true', 'The wrong operation'],
  ['is-about', "'a', 'b'", "'a'", 'A slip in the second number'],
  ['is-right', 'b === 0 ? value === 0 : ', '', 'A true product with zero'],
  ['is-right', 'value + b === a', 'true', 'A difference with the wrong sign'],
])('%s needs %s', async (preset, find, replace, title) => {
  const source = changed(await solutionOf(preset, 'javascript'), find, replace);
  expect((await score(preset, 'javascript', source)).shown).toMatchObject({ title, status: 'fail' });
});

it('stops a build whose solution fails, or whose starter passes', async () => {
  const cell = codeCells['is-right'];
  const { solution } = await cell.solution();
  const cells = {
    fine: cell,
    given: { ...cell, starter: { ...cell.starter, python: solution.python } },
    wrong: {
      ...cell,
      solution: async () => ({ solution: { ...solution, javascript: cell.starter.javascript } }),
    },
  };
  expect(await codeCellProblems(cells, runJob)).toEqual([
    expect.stringContaining('content/code-cells/given: the python starter passes every case'),
    expect.stringContaining(
      'content/code-cells/wrong: the javascript solution fails "A product that is out by 100"',
    ),
  ]);
});
