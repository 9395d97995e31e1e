import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { formatNumber, shorten } from '../../../src/core/text/words.ts';
import { titleOf } from '../../../src/core/transcript/findings.ts';
import type { Tie } from '../../../src/core/transcript/focus.ts';
import type { Finding } from '../../../src/core/transcript/report.ts';
import type { Step } from '../../../src/core/transcript/timeline.ts';
import { Button } from '../../controls/Button.tsx';
import { AS_IS } from '../../host/as-is.ts';
import { useCell } from '../../host/cell.ts';

// A lost connection is a `timeout` too, and what they share is that no reply came from the tool.
const KIND_WORDS = { empty: 'empty', error: 'error', timeout: 'no reply' };

const FIRST_LOOK = 140;
const MORE = 20_000;

/**
 * The transcript's own text, with the words that a finding quotes marked. A long one starts short, at those words,
 * and grows by as much as a page can lay out at once.
 */
function Excerpt({ text, words = '' }: { text: string; words?: string | undefined }): JSX.Element {
  const [length, setLength] = useState(FIRST_LOOK);
  const isWhole = length >= text.length;
  const at = words ? text.indexOf(words) : -1;
  const start = length === FIRST_LOOK && !isWhole && at > FIRST_LOOK / 2 ? at : 0;
  const shown = shorten(text.slice(start), length) || '(no text)';
  const [from, to] = at < 0 ? [shown.length, shown.length] : [at - start, at - start + words.length];
  return (
    <>
      <bdi translate={AS_IS} data-open={length > FIRST_LOOK || undefined}>
        {(start > 0 ? '…' : '') + shown.slice(0, from)}
        {from < shown.length && <mark>{shown.slice(from, to)}</mark>}
        {shown.slice(to)}
      </bdi>
      {text.length > FIRST_LOOK && (
        <Button kind="quiet" onClick={() => setLength(isWhole ? FIRST_LOOK : length + MORE)}>
          {isWhole ? 'Less' : 'More'}
        </Button>
      )}
    </>
  );
}

function FindingNote({ finding: { kind, fault, message, lesson } }: { finding: Finding }): JSX.Element {
  const address = useCell().host.link(lesson);
  return (
    <p class="te-finding" data-tone={fault === 'agent' ? 'fail' : 'not-run'} data-finding={kind}>
      <span class="te-label">{`The ${fault}`}</span>
      <b class="te-status">{titleOf(kind)}.</b> {message}{' '}
      {address && (
        // Leaving the page would lose the transcript, which is not stored.
        <a href={address} target="_blank" rel="noopener">
          Read why<span class="te-unseen">{`: ${titleOf(kind)}, in a new tab`}</span> ↗
        </a>
      )}
    </p>
  );
}

function Body({ step, words }: { step: Step; words: string | undefined }): JSX.Element {
  switch (step.type) {
    case 'message':
      return (
        <p class="te-said" data-role={step.role}>
          <span class="te-label">{step.role}</span> <Excerpt text={step.text} words={words} />
        </p>
      );
    case 'call':
      return (
        <>
          <p class="te-arrow" data-way="out" data-tone="controller">
            <b>
              {`Call ${formatNumber(step.call.number)} · `}
              <bdi translate={AS_IS}>{shorten(step.call.tool, 80)}</bdi>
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
          <Excerpt text={observation.text} words={words} />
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

interface Props {
  readonly step: Step;
  readonly tie: Tie | undefined;
  readonly visit: Visit | undefined;
}

export function StepView({ step, tie, visit }: Props): JSX.Element {
  const item = useRef<HTMLLIElement>(null);
  useLayoutEffect(() => {
    if (!visit) return;
    item.current?.focus({ preventScroll: true });
    item.current?.scrollIntoView({ block: 'center' });
  }, [visit]);
  return (
    <li ref={item} tabIndex={visit && -1} aria-current={visit && 'step'} data-tie={tie?.part}>
      <Body step={step} words={tie?.words} />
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
