import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { formatNumber, shorten } from '../../../src/core/text/words.ts';
import { FINDING_TITLES } from '../../../src/core/transcript/findings.ts';
import type { Finding } from '../../../src/core/transcript/report.ts';
import type { Step } from '../../../src/core/transcript/timeline.ts';
import { Button } from '../../controls/Button.tsx';
import { useCell } from '../../host/cell.ts';

// A lost connection is a `timeout` too, and what they share is that no reply came from the tool.
const KIND_WORDS = { empty: 'empty', error: 'error', timeout: 'no reply' };

const FIRST_LOOK = 140;
const MORE = 20_000;

/** The transcript's own text. A long one starts short, and grows by as much as a page can lay out at once. */
function Excerpt({ text }: { text: string }): JSX.Element {
  const [length, setLength] = useState(FIRST_LOOK);
  const isWhole = length >= text.length;
  return (
    <>
      <bdi data-open={length > FIRST_LOOK || undefined}>{shorten(text, length) || '(no text)'}</bdi>
      {text.length > FIRST_LOOK && (
        <Button kind="quiet" onClick={() => setLength(isWhole ? FIRST_LOOK : length + MORE)}>
          {isWhole ? 'Less' : 'More'}
        </Button>
      )}
    </>
  );
}

function FindingNote({ finding: { kind, message, lesson } }: { finding: Finding }): JSX.Element {
  const address = useCell().host.link(lesson);
  return (
    <p class="te-finding" data-tone="fail" data-finding={kind}>
      <b class="te-status">{FINDING_TITLES[kind]}.</b> {message}{' '}
      {address && (
        // Leaving the page would lose the transcript, which is not stored.
        <a href={address} target="_blank" rel="noopener">
          Read why<span class="te-unseen">: {FINDING_TITLES[kind]}, in a new tab</span> ↗
        </a>
      )}
    </p>
  );
}

function Body({ step }: { step: Step }): JSX.Element {
  switch (step.type) {
    case 'message':
      return (
        <p class="te-said" data-role={step.role}>
          <span class="te-label">{step.role}</span> <Excerpt text={step.text} />
        </p>
      );
    case 'call':
      return (
        <>
          <p class="te-arrow" data-way="out" data-tone="controller">
            <b>
              Call {formatNumber(step.call.number)} · <bdi>{shorten(step.call.tool, 80)}</bdi>
            </b>{' '}
            <Excerpt text={step.call.arguments} />
          </p>
          {!step.call.observation && (
            <p class="te-arrow" data-way="never" data-tone="not-run">
              <b>Nothing came back</b>
            </p>
          )}
        </>
      );
    case 'observation': {
      const { call, observation } = step;
      const hasFailed = observation.kind === 'error' || observation.kind === 'timeout';
      return (
        <p class="te-arrow" data-way={call ? 'back' : 'astray'} data-tone={hasFailed ? 'fail' : 'tool'}>
          <b>
            {call ? `Observation ${formatNumber(call.number)}` : 'Observation with no call'}
            {observation.kind !== 'result' &&
              ` · ${KIND_WORDS[observation.kind]}${hasFailed && !observation.flagged ? '?' : ''}`}
          </b>{' '}
          <Excerpt text={observation.text} />
        </p>
      );
    }
  }
}

/** A jump from the list of findings to a step, and the way back. */
export interface Visit {
  readonly step: Step;
  back(): void;
}

export function StepView({ step, visit }: { step: Step; visit: Visit | undefined }): JSX.Element {
  const item = useRef<HTMLLIElement>(null);
  useLayoutEffect(() => {
    if (!visit) return;
    item.current?.focus({ preventScroll: true });
    item.current?.scrollIntoView({ block: 'center' });
  }, [visit]);
  return (
    <li ref={item} tabIndex={visit && -1} aria-current={visit && 'step'}>
      <Body step={step} />
      {step.findings.map((finding) => (
        <FindingNote key={finding.kind} finding={finding} />
      ))}
      {visit && (
        <div class="te-row">
          <Button kind="quiet" onClick={visit.back}>
            Back to the findings
          </Button>
        </div>
      )}
    </li>
  );
}
