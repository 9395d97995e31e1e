import type { JSX } from 'preact';
import { countOf, formatNumber } from '../../core/text/words.ts';
import { awaitingRerun } from './export/columns.ts';
import type { Activity, Class } from './use-class.ts';

function describe(activity: Activity): string {
  if (activity.kind === 'reading') return `Reading and replaying: ${countOf(activity.done, 'file')} so far.`;
  const { done, total, python } = activity;
  const count = `Running code: ${formatNumber(done)} of ${countOf(total, 'cell')}.`;
  if (!python) return count;
  const fetched = Math.round((100 * python.loaded) / python.total);
  return `${count} ${fetched < 100 ? `Fetching Python: ${fetched}%.` : 'Starting Python.'}`;
}

/** The offer to run the code, and then its progress. The button stays the same element, so it keeps the focus. */
export function Running({ activity, handIns, problem, rerun, stop }: Class): JSX.Element | null {
  const waiting = activity ? 0 : awaitingRerun(handIns).length;
  if (!activity && waiting === 0 && !problem) return null;
  return (
    <div class="running">
      <div>
        {activity ? (
          <label>
            {describe(activity)}
            <progress
              key={activity.kind}
              {...(activity.kind === 'running' && { value: activity.done, max: activity.total })}
            />
          </label>
        ) : (
          waiting > 0 && (
            <p>
              <b>The code in {countOf(waiting, 'cell')} has not been rerun.</b> What a file says about its own
              code is only a claim. Run it here, in a sandbox with no network, to find out.
            </p>
          )
        )}
        {problem && (
          <p class="alarm" role="alert">
            {problem}
          </p>
        )}
      </div>
      {(activity || waiting > 0) && (
        <button
          type="button"
          class={activity ? 'button' : 'button primary'}
          onClick={({ detail }) => detail < 2 && (activity ? stop() : rerun())}
        >
          {activity ? 'Stop' : 'Run the code'}
        </button>
      )}
    </div>
  );
}
