import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { formatNumber } from '../../../src/core/text/words.ts';
import { tiesIn } from '../../../src/core/transcript/focus.ts';
import type { Step } from '../../../src/core/transcript/timeline.ts';
import { Actor } from '../../controls/Actor.tsx';
import { Button } from '../../controls/Button.tsx';
import { useCell } from '../../host/cell.ts';
import { StepView, type Visit } from './StepView.tsx';

const PAGE = 50;

/** The run as arrows between the controller and its tools, a page at a time however long it is. */
export function Sequence({ steps, visit }: { steps: Step[]; visit: Visit | undefined }): JSX.Element {
  const { announce } = useCell();
  const [from, setFrom] = useState(0);
  const head = useRef<HTMLParagraphElement>(null);
  useLayoutEffect(() => {
    if (visit) setFrom(Math.floor(steps.indexOf(visit.step) / PAGE) * PAGE);
  }, [steps, visit]);
  // Turning the page by hand ends the visit, so that coming back to that page does not take the focus.
  const [ended, setEnded] = useState<Visit>();
  const ties = useMemo(() => tiesIn(steps, from, from + PAGE), [steps, from]);
  const last = Math.floor((steps.length - 1) / PAGE) * PAGE;
  const range = (start: number): string =>
    `Steps ${formatNumber(start + 1)} to ${formatNumber(Math.min(start + PAGE, steps.length))} of ${formatNumber(steps.length)}`;
  const turn = (label: string, start: number): JSX.Element => (
    <Button
      kind="quiet"
      disabled={start === from}
      onClick={() => {
        setFrom(start);
        setEnded(visit);
        head.current?.focus();
        announce(range(start), true);
      }}
    >
      {label}
    </Button>
  );
  return (
    <div class="te-stack te-sequence" data-tied={ties.size > 0 || undefined}>
      <p ref={head} class="te-label" tabIndex={-1}>
        <span data-tone="controller">
          <Actor is="controller" /> Controller
        </span>{' '}
        <span data-tone="tool">
          Tools <Actor is="tool" />
        </span>
      </p>
      <ol key={from} aria-label="Timeline" start={from + 1}>
        {steps.slice(from, from + PAGE).map((step, index) => (
          <StepView
            key={step}
            step={step}
            tie={ties.get(from + index)}
            visit={visit?.step === step && visit !== ended ? visit : undefined}
          />
        ))}
      </ol>
      {last > 0 && (
        <div class="te-row te-muted">
          {range(from)}
          <span>
            {turn('First', 0)}
            {turn('Earlier', Math.max(from - PAGE, 0))}
            {turn('Later', Math.min(from + PAGE, last))}
            {turn('Last', last)}
          </span>
        </div>
      )}
    </div>
  );
}
