// Checks the course's own scenarios, and publishes the format's JSON Schema.
import { readdir, readFile } from 'node:fs/promises';
import { legacyHookDecode } from '@exodus/bytes/encoding-browser.js';
import { reportOn } from '../../core/scenario/checker/report.ts';
import { scenarioJsonSchema } from '../../core/scenario/file/json-schema.ts';
import { type Output, oneFileAt } from '../site.ts';

/** A warning stops the build too: in a lesson, a pass has to need the skill. */
export async function checkScenarios(folder = 'content/scenarios'): Promise<void> {
  const failures: string[] = [];
  for (const name of (await readdir(folder)).filter((each) => each.endsWith('.json'))) {
    const path = `${folder}/${name}`;
    const { outcome, lines } = reportOn(path, legacyHookDecode(await readFile(path)));
    if (outcome !== 'sound') failures.push(`${path} did not pass the checker.`, ...lines);
  }
  if (failures.length > 0) throw new Error(failures.join('\n'));
}

export const scenarioSchema: Output = oneFileAt('schema/scenario.json', async () =>
  JSON.stringify(scenarioJsonSchema(), null, 2),
);
