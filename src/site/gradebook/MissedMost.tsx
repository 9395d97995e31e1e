import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Outline } from '../course/outline-types.ts';
import { href } from '../page/href.ts';
import type { HandIn } from './intake/hand-in.ts';
import { oneForEachStudent } from './intake/students.ts';
import { type Missed, missedIdeas, missedQuestions } from './marking/ideas.ts';

const MOST_BARS = 6;

function Chart({
  title,
  about,
  bars,
}: {
  title: string;
  about: string;
  bars: readonly Missed[];
}): JSX.Element {
  const scale = Math.max(...bars.map(({ of }) => of));
  return (
    <figure>
      <figcaption>
        <b>{title}</b> {about}
      </figcaption>
      {bars.length === 0 && <p>Nobody has missed one.</p>}
      <ol>
        {bars.slice(0, MOST_BARS).map(({ what, lesson, path, missed, of }) => (
          <li key={what}>
            <span>
              {what}{' '}
              <a href={href(path)} target="_blank" rel="noreferrer">
                Lesson {lesson}
              </a>
            </span>
            <i style={{ width: `${(100 * of) / scale}%` }}>
              <i style={{ width: `${(100 * missed) / of}%` }} />
            </i>
            <b>
              {missed} of {of}
            </b>
          </li>
        ))}
      </ol>
    </figure>
  );
}

export function MissedMost({
  handIns,
  outline,
}: {
  handIns: readonly HandIn[];
  outline: Outline;
}): JSX.Element {
  const [ideas, questions] = useMemo(() => {
    const students = oneForEachStudent(handIns);
    return [missedIdeas(students), missedQuestions(students, outline)] as const;
  }, [handIns]);
  return (
    <section aria-labelledby="missed-most">
      <h2 id="missed-most">What the class missed most</h2>
      <div class="missed">
        <Chart
          title="Ideas"
          about="Students who lost a trial or a case to it, of those who finished any."
          bars={ideas}
        />
        <Chart
          title="Questions"
          about="Students who were wrong at the first try, of those who answered."
          bars={questions}
        />
      </div>
    </section>
  );
}
