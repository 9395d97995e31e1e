import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { Button } from '../../controls/Button.tsx';
import { useCell } from '../../host/cell.ts';
import { Passage, workedAnswer } from './Passage.tsx';

const { steps, branches } = workedAnswer;

function useIsPrinting(): boolean {
  const [isPrinting, setPrinting] = useState(false);
  useEffect(() => {
    const events = ['beforeprint', 'afterprint'];
    const note = ({ type }: Event): void => setPrinting(type === events[0]);
    for (const type of events) addEventListener(type, note);
    return () => {
      for (const type of events) removeEventListener(type, note);
    };
  }, []);
  return isPrinting;
}

export function WorkedAnswer({ isPlain, onHide }: { isPlain: boolean; onHide(): void }): JSX.Element {
  const { announce } = useCell();
  const [at, setAt] = useState(0);
  const isPrinting = useIsPrinting();
  // A step that only reads or decides keeps in view what it is about, exactly as it came.
  const entries = steps.findLast((each, index) => index <= at && each.entries.length > 0)?.entries;
  const go = (index: number): void => {
    setAt(index);
    announce(`Step ${index + 1}: ${steps[index]?.title}. ${steps[index]?.says.replaceAll('`', '')}`, true);
  };
  return (
    <section class="te-stack" aria-label="The worked answer" data-focus tabIndex={-1}>
      <p class="te-label">The worked answer</p>
      <div class="te-row te-debug-steps">
        {steps.map(({ title }, index) => (
          <button
            key={title}
            type="button"
            aria-label={`Step ${index + 1}: ${title}`}
            aria-current={index === at ? 'step' : undefined}
            onClick={() => go(index)}
          >
            {index + 1}
          </button>
        ))}
        <Button kind="quiet" data-repeats onClick={() => go((at + 1) % steps.length)}>
          {at + 1 < steps.length ? 'Next step' : 'First step'}
        </Button>
      </div>
      {(isPrinting ? steps : steps.slice(at, at + 1)).map((each) => (
        <div key={each.title} class="te-stack">
          <p class="te-task">{each.title}</p>
          <Passage
            {...each}
            entries={isPrinting ? each.entries : (entries ?? [])}
            isPlain={isPlain && !isPrinting && each.entries.length > 0}
          />
        </div>
      ))}
      <details class="te-debug-branches" open={isPrinting}>
        <summary>When it goes otherwise</summary>
        {branches.map((branch) => (
          <details key={branch.title} open={isPrinting}>
            <summary>{branch.title}</summary>
            <Passage {...branch} />
          </details>
        ))}
      </details>
      <p class="te-row te-toolbar">
        <Button kind="quiet" onClick={onHide}>
          Hide the worked answer
        </Button>
      </p>
    </section>
  );
}
