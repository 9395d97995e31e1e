// The whole build, as an Astro integration.
import { rmSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { AstroIntegration } from 'astro';
import { checkCodeCells } from './content/code-cells.ts';
import { checkScenarios } from './content/scenarios.ts';
import { recordQuestions } from './content/self-check.ts';
import { recordWorkedAnswer } from './content/worked-answer.ts';
import { serveOutputs } from './dev-server.ts';
import { finishBuild } from './finish.ts';
import { inlineParts } from './vite-plugin.ts';

export function course(): AstroIntegration {
  // Astro empties the folder that it builds in, so it is never given the real one.
  const staging = resolve('.cache', `staging-${process.pid}`);
  const pages = join(staging, 'site');
  return {
    name: 'tools-and-evidence',
    hooks: {
      async 'astro:config:setup'({ updateConfig }) {
        await recordWorkedAnswer();
        recordQuestions();
        await checkCodeCells();
        await checkScenarios();
        process.once('exit', () => rmSync(staging, { recursive: true, force: true }));
        // One widget may need at once a module that another loads late. Each page still gets only its own.
        const build = { rolldownOptions: { checks: { ineffectiveDynamicImport: false } } };
        updateConfig({ outDir: pathToFileURL(`${pages}/`), vite: { plugins: [inlineParts], build } });
      },
      'astro:server:setup': ({ server }) => serveOutputs(server),
      'astro:build:done': () => finishBuild(pages, join(staging, 'package')),
    },
  };
}
