import { readdirSync, readFileSync } from 'node:fs';
import { parse } from 'yaml';
import { lessonSchema } from '../../src/site/course/lesson-schema.ts';

/** The lessons' sources, in order. */
export function readLessons() {
  return readdirSync('content/lessons')
    .map((file) => {
      const source = readFileSync(`content/lessons/${file}`, 'utf8');
      const [, frontMatter, body] = /^---\r?\n(.*?)\n---\r?\n(.*)$/s.exec(source);
      return {
        file,
        slug: file.replace('.mdx', ''),
        source,
        // What a reader sees.
        body: body.replace(/<Answers>.*?<\/Answers>/gs, ''),
        ...lessonSchema.parse(parse(frontMatter)),
      };
    })
    .sort((left, right) => left.order - right.order);
}
