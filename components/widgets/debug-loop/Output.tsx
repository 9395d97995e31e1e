import type { JSX } from 'preact';
import type { Entry } from '../../../src/core/debugging/entry.ts';
import { Actor } from '../../controls/Actor.tsx';
import { Status } from '../../controls/Status.tsx';
import { AS_IS } from '../../host/as-is.ts';

const DIFF_TONES: Record<string, string> = { '+': 'pass', '-': 'fail', '@': 'not-run' };
const TEST_STATUS = { pass: 'pass', fail: 'fail', error: 'fail', skip: 'not-run' } as const;

function toneOf(line: string, layout: Entry['layout']): string | undefined {
  if (layout === 'diff') return DIFF_TONES[line.charAt(0)];
  return layout === 'text' && /^(\w*Error|FAIL|ERROR):/.test(line) ? 'fail' : undefined;
}

export function Headline({ entry: { tone, headline } }: { entry: Entry }): JSX.Element {
  return tone === 'tool' ? (
    <span class="te-status" data-tone={tone}>
      {headline}
    </span>
  ) : (
    <Status of={tone}>{headline}</Status>
  );
}

/** One call and what came back. */
export function Output({ entry }: { entry: Entry }): JSX.Element {
  const { tool, summary, revision, tests, body, layout } = entry;
  return (
    <div class="te-debug-output">
      <p class="te-row">
        <span>
          <Actor is="tool" /> <code translate={AS_IS}>{tool}</code> {summary}
        </span>
        <Headline entry={entry} />
        {revision && <span class="te-muted">{`revision ${revision}`}</span>}
      </p>
      {tests?.length ? (
        <ul aria-label="Tests">
          {tests.map(({ name, status }, index) => (
            <li key={index}>
              <Status of={TEST_STATUS[status]}>{status}</Status> <code translate={AS_IS}>{name}</code>
            </li>
          ))}
        </ul>
      ) : null}
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard has to be able to scroll it */}
      <pre translate={AS_IS} data-layout={layout} tabIndex={0}>
        {body.split('\n').map((line, index) => (
          <span
            key={index}
            data-tone={toneOf(line, layout)}
            data-source={line.startsWith('    ') || undefined}
            data-rule={/^[=-]{70}$/.test(line) || undefined}
          >
            {line || <br />}
          </span>
        ))}
      </pre>
    </div>
  );
}
