// The current Starlight, as it comes, with our lessons' text and none of their widgets.
import { execSync } from 'node:child_process';
import { copyFileSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { sample } from '../../../src/site/course/sample.ts';

const attributesOf = (tag) =>
  Object.fromEntries([...tag.matchAll(/(\w+)="([^"]*)"/g)].map(([, name, value]) => [name, value]));

function toMarkdown({ title, summary, body, cells, questions }) {
  const ask = ({ prompt, options }) =>
    `${prompt}\n\n${options.map(({ text, feedback }) => `- ${text} ${feedback}`).join('\n')}\n`;
  const text = body
    .replace(/<Cell id="(.*?)" \/>/g, (_tag, id) =>
      cells[id].predict && !cells[id].former ? ask(cells[id].predict) : '',
    )
    .replace(/<Answers>.*?<\/Answers>|<(CheckTable|Drawing).*?\/>|<\/?(Cell|Incident).*?>/gs, '')
    .replace(/<Role is="(\w+)" \/>/g, '**$1**')
    .replace(/<Sample.*?\/>/g, (tag) => `\`\`\`json\n${sample(attributesOf(tag))}\n\`\`\``)
    .replace(/<Reference.*?>/g, (tag) => `<details><summary>${attributesOf(tag).title}</summary>`)
    .replaceAll('</Reference>', '</details>');
  const ending = Object.values(questions).map(ask).join('\n');
  return `---\ntitle: ${JSON.stringify(title)}\n---\n${summary}\n${text}\n## Check yourself\n\n${ending}`;
}

export function buildStarlight(folder, lessons) {
  const files = {
    'package.json': '{ "type": "module" }',
    'astro.config.mjs': `import starlight from '@astrojs/starlight';
      export default { integrations: [starlight({ title: 'Tools and Evidence' })] };`,
    'src/content.config.ts': `import { defineCollection } from 'astro:content';
      import { docsLoader } from '@astrojs/starlight/loaders';
      import { docsSchema } from '@astrojs/starlight/schema';
      export const collections = { docs: defineCollection({ loader: docsLoader(), schema: docsSchema() }) };`,
    ...Object.fromEntries(
      lessons.map((lesson) => [`src/content/docs/lessons/${lesson.slug}.md`, toMarkdown(lesson)]),
    ),
  };
  for (const each of ['src/content/docs/lessons', 'public'])
    mkdirSync(join(folder, each), { recursive: true });
  for (const [path, text] of Object.entries(files)) writeFileSync(join(folder, path), text);
  copyFileSync('src/public/icon.svg', join(folder, 'public/favicon.svg'));
  execSync('npm install --no-audit --no-fund @astrojs/starlight@latest astro && npx astro build', {
    cwd: folder,
    stdio: 'pipe',
  });
  const { version } = JSON.parse(
    readFileSync(join(folder, 'node_modules/@astrojs/starlight/package.json'), 'utf8'),
  );
  return { site: join(folder, 'dist'), version };
}
