// Copies the lessons' questions to the `self-check` widget, which is also built without Astro.
import { existsSync, globSync, readFileSync, writeFileSync } from 'node:fs';
import { basename } from 'node:path';
import { parseDocument } from 'yaml';
import { hash32 } from '../../core/text/hash.ts';
import { lessonSchema } from '../../site/course/lesson-schema.ts';
import { fingerprint } from '../../site/course/question.ts';

const RECORDED = 'components/widgets/self-check/recorded/lessons.json';

/** A lesson with a mistake is left out. Astro stops the build for it, and says where it is. */
export function recordQuestions(): void {
  const lessons = globSync('content/lessons/*.mdx')
    .flatMap((path) => {
      const [, frontMatter = ''] = readFileSync(path, 'utf8').split(/^\uFEFF?---\s*$/m);
      const { data } = lessonSchema.safeParse(parseDocument(frontMatter).toJS());
      return data ? [{ ...data, slug: basename(path, '.mdx') }] : [];
    })
    .sort((left, right) => left.order - right.order)
    .map(({ slug, title, questions }) => ({
      slug,
      title,
      questions: Object.entries(questions).map(([name, question]) => ({
        key: hash32(fingerprint(`${slug}/${name}`, question)),
        prompt: question.prompt,
        options: question.options.map(({ text, feedback, correct }) => ({ text, feedback, correct })),
      })),
    }));
  const text = JSON.stringify(lessons.filter(({ questions }) => questions.length > 0));
  // The dev server would take a needless write for an edit.
  if (!existsSync(RECORDED) || readFileSync(RECORDED, 'utf8') !== text) writeFileSync(RECORDED, text);
}
