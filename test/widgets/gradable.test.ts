// Every set-up that /teach/ offers as graded can be passed, and not without its skill. A new graded
// widget fails here until it has a row in `plays`.

import { describe, expect, it } from 'vitest';
import { trialKey, workKey } from '../../components/host/cell.ts';
import { createHost } from '../../components/host/host.ts';
import { readWork } from '../../components/host/saved-work.ts';
import { widgets } from '../../components/widgets/list.ts';
import { PASS_MARK } from '../../src/core/rounds/pass-mark.ts';
import { plays } from './plays.ts';

const NUMBERS = [{}, { seed: 7 }, { operation: 'divide', a: 12.5, b: -4 }, { operation: 'add', a: 2, b: 2 }];

async function reportOf(name, options, { work, trial }) {
  const { work: definition } = await import(`../../components/widgets/${name}/work.ts`);
  const cell = {
    host: createHost({ setAside: (key) => expect.fail(`${key} does not fit its schema`) }),
    id: name,
    options,
  };
  cell.host.write(workKey(cell), work);
  cell.host.write(trialKey(cell), trial);
  return definition.assess(readWork(cell, definition), cell);
}

/** What a course system would record. */
async function gradeOf(name, options, saved) {
  const report = await reportOf(name, options, saved);
  return report?.done && !report.ungraded ? report.score : 0;
}

const graded = widgets.filter(({ grades }) => grades);

describe.each(graded)('$name', ({ name, presets, options: taken, gradeIsExtra = false }) => {
  it('is left out of the course’s total if a lesson can be finished with no grade for it', async () => {
    const { lazy } = await plays[name]({});
    const reports = await Promise.all(Object.values(lazy).map((saved) => reportOf(name, {}, saved)));
    expect(reports.some((report) => report?.done && report.ungraded)).toBe(gradeIsExtra);
  });

  it.each([undefined, ...presets])(
    'with the preset %s is passed by the skill, and by nothing lazier',
    async (preset) => {
      expect(Object.keys(plays), 'test/widgets/plays.ts needs a row for it').toContain(name);
      for (const numbers of NUMBERS.filter((each) =>
        Object.keys(each).every((option) => taken.includes(option)),
      )) {
        const options = { preset, ...numbers };
        const { skilled, lazy } = await plays[name](options);
        expect(await gradeOf(name, options, skilled), JSON.stringify(numbers)).toBe(1);
        expect(Object.keys(lazy).length).toBeGreaterThan(0);
        for (const [how, saved] of Object.entries(lazy))
          expect(await gradeOf(name, options, saved), `${how} ${JSON.stringify(numbers)}`).toBeLessThan(
            PASS_MARK,
          );
      }
    },
    30_000,
  );
});
