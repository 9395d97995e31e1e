import type { JSX } from 'preact';
import { Button } from '../../../../components/controls/Button.tsx';
import { AS_IS } from '../../../../components/host/as-is.ts';
import { checkSummary } from '../../../core/scenario/checker/summary.ts';
import { fieldName, type Mistake } from '../../../core/scenario/file/mistake.ts';
import { countOf } from '../../../core/text/words.ts';
import type { Checked } from './use-checker.ts';

interface Props {
  readonly checked: Checked;
  onGoTo(place: NonNullable<Mistake['place']>): void;
}

function headline({ reading: { mistakes }, check }: Checked): [tone: string, words: string] {
  if (mistakes) return ['fail', `${countOf(mistakes.length, 'mistake')} to mend.`];
  if (!check) return ['plain', 'No mistakes. Looking for a way to pass each case…'];
  if (check === 'failed')
    return [
      'tool',
      'No mistakes, but the checker did not load, so no case has been tried. Reload to try again.',
    ];
  return [
    check.problems.length > 0 ? 'fail' : check.warnings.length > 0 ? 'tool' : 'pass',
    checkSummary(check),
  ];
}

/** What the checker says: every mistake, or else its doubts and a way to pass each case. */
export function Findings({ checked, onGoTo }: Props): JSX.Element {
  const [tone, words] = headline(checked);
  const { mistakes = [] } = checked.reading;
  const { cases = [], problems = [], warnings = [] } = typeof checked.check === 'object' ? checked.check : {};
  return (
    <section class="te-note scenario-findings" data-tone={tone} aria-label="The checker">
      <p class="te-label">The checker</p>
      <p role="status">{words}</p>
      {mistakes.map(({ path, message, place }, index) => (
        <p key={index} data-mistake>
          {place && <Button kind="quiet" onClick={() => onGoTo({ ...place })}>{`Line ${place.line}`}</Button>}
          <span>
            {path.length > 0 && <code translate={AS_IS}>{fieldName(path)}</code>} {message}
          </span>
        </p>
      ))}
      {[...problems.map((text) => ['Problem', text]), ...warnings.map((text) => ['Warning', text])].map(
        ([kind, text]) => (
          <p key={text}>
            <strong>{kind}.</strong> {text}
          </p>
        ),
      )}
      {cases.map(({ title, way }, index) => (
        <details key={index} open={index === 0}>
          <summary>{`${way ? 'A way' : 'No way found'} to pass “${title}”`}</summary>
          <ol>
            {way?.map((move, step) => (
              <li key={step}>{move}</li>
            ))}
          </ol>
        </details>
      ))}
    </section>
  );
}
