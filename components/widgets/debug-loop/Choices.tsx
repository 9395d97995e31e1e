// The school trip's calls as ready-made choices, for a reader who does not code.
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { patches } from '../../../content/debugging/patches.ts';
import { callFor, patched } from '../../../src/core/debugging/patch.ts';
import { CODE_FILE, TEST_FILE } from '../../../src/core/debugging/reading.ts';
import type { Call } from '../../../src/core/runtime/attempt.ts';
import type { Session } from '../../../src/engines/python/debugger.ts';
import { Button } from '../../controls/Button.tsx';
import type { Runner } from '../../controls/RunControls.tsx';
import { Select } from '../../controls/Select.tsx';
import { useCell } from '../../host/cell.ts';

const GROUPS = Array.from({ length: 100 }, (_, index) => index + 1);

interface Props {
  readonly session: Session;
  readonly runner: Runner;
  onCall(text: string): void;
}

export function Choices({ session: { state }, runner, onCall }: Props): JSX.Element {
  const { announce } = useCell();
  const [open, setOpen] = useState<'group' | 'change'>();
  const [people, setPeople] = useState(20);
  // The group stays open for another try, but it is then the answer that should be scrolled to.
  const [isAsking, setAsking] = useState(false);
  const original = state.scenario.world.files;
  const send = (call: Call, staysOpen?: typeof open): void => {
    if (runner.isRunning) return;
    setOpen(staysOpen);
    setAsking(false);
    onCall(JSON.stringify(call));
  };
  const read = (path: string): void => send({ tool: 'read_file', arguments: { path } });
  const opener = (name: typeof open, label: string, question: string): JSX.Element => (
    <Button
      aria-expanded={open === name}
      onClick={() => {
        setOpen(open === name ? undefined : name);
        setAsking(true);
        if (open !== name) announce(question);
      }}
    >
      {label}
    </Button>
  );

  return (
    <fieldset class="te-debug-choices">
      <legend class="te-label">{state.attempts.length > 0 ? 'What next?' : 'Your first action'}</legend>
      <Button icon="run" data-run onClick={() => send({ tool: 'run_tests', arguments: {} })}>
        Run tests
      </Button>
      {opener('group', 'Try a group', 'How many people?')}
      <Button onClick={() => read(TEST_FILE)}>Read the tests</Button>
      <Button onClick={() => read(CODE_FILE)}>Read the code</Button>
      {opener('change', 'Change something', 'Choose one change. It replaces any earlier one.')}
      {open === 'group' && (
        <div class="te-row" data-show={isAsking || undefined}>
          <label class="te-row">
            People
            <Select value={people} of={GROUPS} onChange={setPeople} />
          </label>
          <Button
            kind="primary"
            onClick={() =>
              send({ tool: 'evaluate', arguments: { expression: `buses_needed(${people})` } }, 'group')
            }
          >
            Ask the program
          </Button>
        </div>
      )}
      {open === 'change' && (
        <div class="te-debug-patches" data-show>
          <p class="te-muted">Each is a guess about the bug, and replaces any earlier change.</p>
          {patches.map((patch) => {
            const isInPlace = state.world.files[patch.path] === patched(patch, original);
            return (
              <Button key={patch.title} disabled={isInPlace} onClick={() => send(callFor(patch, original))}>
                {patch.title}{' '}
                <span class="te-muted">{isInPlace ? 'This change is in place.' : patch.why}</span>
              </Button>
            );
          })}
        </div>
      )}
      {runner.isRunning && (
        <p class="te-running">
          <Button icon="stop" onClick={() => runner.stop()}>
            Stop the run
          </Button>
        </p>
      )}
    </fieldset>
  );
}
