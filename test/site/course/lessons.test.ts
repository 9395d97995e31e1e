import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { widgets } from '../../../components/widgets/list.ts';
import { glossary } from '../../../content/glossary.ts';
import { createTrial } from '../../../src/core/index.ts';
import { lessonSchema } from '../../../src/site/course/lesson-schema.ts';
import { FINISH_MINUTES } from '../../../src/site/course/page-cells.ts';
import { fingerprint, questionSchema } from '../../../src/site/course/question.ts';
import { readLessons } from '../../support/lessons.ts';
import { LESSON } from '../../support/pages.ts';

/** The editorial rules hold the course's own five. An author's further lesson may be any length. */
const lessons = readLessons().filter(({ slug }) => Object.values(LESSON).includes(`lessons/${slug}/`));

it('has its five lessons', () => expect(lessons).toHaveLength(5));

it('takes at most an hour with its ending, and the README says how many', () => {
  const total = lessons.reduce((sum, { minutes }) => sum + minutes, FINISH_MINUTES);
  expect(total).toBeLessThanOrEqual(60);
  expect(readFileSync('README.md', 'utf8')).toContain(`${total}-minute`);
});

describe.each(lessons)('$file', ({ body, questions }) => {
  it('has 500 to 1,000 words outside its references', () => {
    const words = body
      .replace(/<Reference.*?<\/Reference>|<Cell [^>]*\/>|<Cell .*?<\/Cell>|<[^>]*>/gs, '')
      .match(/\S*\p{L}\S*/gu).length;
    expect(words).toBeGreaterThanOrEqual(500);
    expect(words).toBeLessThanOrEqual(1000);
  });

  it('has one drawing, and one incident with its source', () => {
    expect(
      [body.match(/<Drawing /g), body.match(/<Incident source="https:/g)].map(({ length }) => length),
    ).toEqual([1, 1]);
  });

  it('ends with two or three questions', () => {
    expect([2, 3]).toContain(Object.keys(questions).length);
  });
});

it('lets neither position nor length pick the right option more than half of the time', () => {
  const all = lessons.flatMap(({ questions }) => Object.values(questions).map(({ options }) => options));
  const byLength = (options) => options.toSorted((left, right) => left.text.length - right.text.length);
  const guesses = [(options) => options[0], (options) => options[1], (options) => options.at(-1)];
  for (const guess of guesses.flatMap((pick) => [pick, (options) => pick(byLength(options))])) {
    expect(all.filter((options) => guess(options).correct).length / all.length).toBeLessThanOrEqual(0.5);
  }
});

it('prints an agent loop that really runs', () => {
  const code = /```js\nimport .*?\n(.*?)```/s.exec(lessons.find(({ order }) => order === 1).body)[1];
  const run = (preset) =>
    new Function('createTrial', `${code.replace("'timeout'", `'${preset}'`)}; return trial;`)(createTrial);
  expect(run('timeout').attempts.map(({ observation }) => observation.value)).toEqual([undefined, 9716]);
  expect(
    ['timeout', 'denied', 'outage', 'invalid-arguments'].map((preset) => run(preset).verdict.passed),
  ).toEqual([true, true, true, false]);
});

it('defines every term that a widget uses', () => {
  const defined = glossary.map(({ term }) => term);
  expect(widgets.flatMap(({ terms }) => terms).filter((term) => !defined.includes(term))).toEqual([]);
});

describe('a mistake in front matter', () => {
  const option = (outcome, correct) => ({ text: outcome, feedback: 'Because.', outcome, correct });
  const question = (...options) => ({
    prompt: 'Well?',
    run: { preset: 'timeout', moves: ['opening'], observe: 'kind' },
    options,
  });
  const messages = (schema, value) =>
    schema.safeParse(value).error.issues.map(({ path, message }) => `${path.join('.')}: ${message}`);

  it('is caught when the runtime disagrees with the author', () => {
    expect(messages(questionSchema, question(option('result', true), option('timeout', false)))).toEqual([
      expect.stringContaining(
        'options: The runtime observes "timeout", and the option marked correct says "result"',
      ),
    ]);
  });

  it('names the field and the fix', () => {
    const lesson = {
      title: 'T',
      order: 1,
      summary: 'S',
      minutes: 1,
      cells: { lab: { widget: 'controller-lab', title: 'T', preset: 'slow' } },
    };
    expect(messages(lessonSchema, lesson)).toEqual([
      expect.stringMatching(/^cells.lab.preset: .*Use one of: success/),
    ]);
  });

  it('changes a question’s fingerprint when its meaning changes, and not for its feedback', () => {
    const base = question(option('a', true), option('b', false));
    expect(fingerprint('a/b', question(option('a', false), option('b', true)))).not.toBe(
      fingerprint('a/b', base),
    );
    expect(
      fingerprint(
        'a/b',
        question({ ...option('a', true), text: 'Reworded', feedback: 'Other.' }, option('b', false)),
      ),
    ).toBe(fingerprint('a/b', base));
  });
});
