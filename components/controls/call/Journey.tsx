import type { JSX } from 'preact';
import { type Attempt, gateNames } from '../../../src/core/runtime/attempt.ts';
import { Actor } from '../Actor.tsx';
import { Status } from '../Status.tsx';

function reachOf({ checks }: Attempt): { reach: number; words: string } {
  const refuser = gateNames.findIndex((gate) => checks[gate] === 'fail');
  if (refuser < 0)
    return { reach: 3, words: 'The call passed the permission and schema gates and reached the tool.' };
  return { reach: refuser + 1, words: `The call stopped at the ${gateNames[refuser]} gate. No tool ran.` };
}

/** A call travelling through the runtime's gates, and turning back at the one that refused it. */
export function Journey({ attempt }: { attempt: Attempt | undefined }): JSX.Element {
  const { reach, words } = attempt
    ? reachOf(attempt)
    : {
        reach: 0,
        words: 'A call must pass two gates in the runtime, permission and schema, to reach a tool.',
      };
  const kind = attempt?.observation.kind;
  return (
    <div class="te-journey" role="img" aria-label={words} data-reach={reach} style={`--reach:${reach}`}>
      <div class="te-journey-runtime" data-tone="runtime">
        <Actor is="runtime" /> Runtime
      </div>
      {attempt && (
        // The key restarts the animation for each new attempt.
        <div key={`${attempt.number}${attempt.text}`} class="te-journey-trip">
          <i />
          <div class="te-journey-return" data-kind={kind}>
            <span>{kind}</span>
          </div>
        </div>
      )}
      <div class="te-journey-stop" data-tone="controller">
        <b>You</b>
        <span>controller</span>
        <Actor is="controller" />
      </div>
      {gateNames.map((gate) => (
        <div key={gate} class="te-journey-stop">
          <span>{gate}</span>
          <span>{attempt ? <Status of={attempt.checks[gate]} /> : 'gate'}</span>
          <i data-tone={attempt?.checks[gate] ?? 'runtime'} />
        </div>
      ))}
      <div class="te-journey-stop" data-tone="tool">
        <b>Tool</b>
        <span>{reach === 3 ? 'called' : attempt ? 'not called' : 'waiting'}</span>
        <Actor is="tool" />
      </div>
    </div>
  );
}
