// Everything that the site has besides its pages. A new download is one more entry.

import { scenarioSchema } from './content/scenarios.ts';
import { agentKit } from './editions/agent-kit.ts';
import { element, frames } from './editions/embeds.ts';
import { oneFile } from './editions/one-file.ts';
import { courseZip, scormZips } from './editions/scorm-zip.ts';
import { pagesWithoutSolutions } from './editions/without-solutions.ts';
import { engines } from './engines.ts';
import { fullNotices } from './notices.ts';
import { searchIndex } from './search-index.ts';
import { type Output, oneFileAt } from './site.ts';

export const outputs: readonly Output[] = [
  engines,
  searchIndex,
  element,
  ...frames,
  ...scormZips,
  courseZip,
  ...pagesWithoutSolutions,
  oneFile,
  scenarioSchema,
  oneFileAt('download/agent-kit.zip', async () => agentKit()),
  oneFileAt('notices.txt', async () => fullNotices()),
];
