import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { formatNumber } from '../../../src/core/text/words.ts';
import { titleOf } from '../../../src/core/transcript/findings.ts';
import { type Stop, stepsAbout, stopsIn, tally } from '../../../src/core/transcript/focus.ts';
import type { FindingKind, TranscriptReport } from '../../../src/core/transcript/report.ts';
import type { Step } from '../../../src/core/transcript/timeline.ts';
import { Button } from '../../controls/Button.tsx';
import { Status } from '../../controls/Status.tsx';
import type { Checked } from './examination.ts';
import { JumpList } from './JumpList.tsx';
import { Sequence } from './Sequence.tsx';

function Scope({ title, items }: { title: string; items: string[] }): JSX.Element {
  return (
    <div class="te-panel te-scope">
      <p class="te-label">{title}</p>
      <ul aria-label={title}>
        {items.map((item) => (
          <li key={item}>{item}</li>
        ))}
      </ul>
    </div>
  );
}

/** A run with more steps than this does not fit on a screen or two, so its findings are listed first. */
const LONG_RUN = 16;

function Findings({ report, steps }: { report: TranscriptReport; steps: Step[] }): JSX.Element {
  const [only, setOnly] = useState<FindingKind>();
  const kinds = useMemo(() => tally(report.findings), [report]);
  const shown = useMemo(() => (only ? stepsAbout(steps, only) : steps), [steps, only]);
  const stops = useMemo(() => (steps.length > LONG_RUN ? stopsIn(steps, only) : []), [steps, only]);
  const [jump, setJump] = useState<{ stop: Stop; row: HTMLElement }>();
  const visit = useMemo(() => jump && { step: jump.stop.step, back: () => jump.row.focus() }, [jump]);
  return (
    <>
      {kinds.length > 0 && (
        <fieldset class="te-row te-chips">
          <legend class="te-muted">Show only</legend>
          {kinds.map(([kind, amount]) => (
            <Button
              key={kind}
              aria-pressed={kind === only}
              onClick={() => {
                setOnly(kind === only ? undefined : kind);
                setJump(undefined);
              }}
            >
              {titleOf(kind)} <b>{formatNumber(amount)}</b>
            </Button>
          ))}
        </fieldset>
      )}
      {stops.length > 0 && (
        <JumpList
          key={`list of ${only}`}
          stops={stops}
          current={jump?.stop}
          onJump={(stop, row) => setJump({ stop, row })}
        />
      )}
      {shown.length > 0 && <Sequence key={only} steps={shown} visit={visit} />}
    </>
  );
}

export function Report({ checked: { name, moral, examination } }: { checked: Checked }): JSX.Element {
  const report = examination?.report;
  return (
    <div class="te-stack te-report">
      <p class="te-muted">
        <bdi>{name}</bdi>
        {report?.ok && ` · ${report.source}`}
      </p>
      {!report && <p class="te-task">Checking…</p>}
      {report?.ok === false && (
        <div class="te-note" data-tone="fail">
          <Status of="fail">Not checked</Status>
          <p>{report.message}</p>
        </div>
      )}
      {examination && report?.ok && (
        <>
          <p class="te-task" data-show style="scroll-margin-bottom:40vh">
            {report.summary}
          </p>
          {report.notes.map((note) => (
            <p key={note} class="te-note">
              {note}
            </p>
          ))}
          <Findings report={report} steps={examination.steps} />
          {moral && (
            <p class="te-note" data-tone="controller">
              {moral}
            </p>
          )}
          <div class="te-pair">
            <Scope title="Checked" items={report.checked} />
            <Scope title="Not checked" items={report.notChecked} />
          </div>
        </>
      )}
    </div>
  );
}
