import type { JSX } from 'preact';
import type { Line } from '../../../src/core/describe/guide.ts';
import { summariseCall, summariseValue } from '../../../src/core/describe/summary.ts';
import { type Attempt, reachedTool } from '../../../src/core/runtime/attempt.ts';
import type { TrialState } from '../../../src/core/runtime/state.ts';
import { formatInstant, formatNumber } from '../../../src/core/text/words.ts';
import { type Area, areaOfReceipt } from '../../../src/core/worlds/arithmetic/area.ts';

function Lines({ lines, label }: { lines: readonly Line[]; label?: string }): JSX.Element {
  return (
    <dl class="te-lines" aria-label={label}>
      {lines.map(
        ([name, shown]) =>
          shown && (
            <div key={name} class="te-row">
              <dt>{name}</dt>
              <dd>{shown}</dd>
            </div>
          ),
      )}
    </dl>
  );
}

/** A product's parts in a column, as on paper. Holding their sum against the receipt is left to the reader. */
function partsOf({ height, strips, total }: Area): Line[] {
  const parts = strips.map(
    ({ width, area }, index): Line => [
      `${formatNumber(height)} × ${formatNumber(width)}`,
      `${index > 0 ? '+ ' : ''}${formatNumber(area)}`,
    ],
  );
  return [...parts, ['Together', formatNumber(total)]];
}

interface Props<World> {
  readonly state: TrialState<World>;
  readonly attempt: Attempt;
  readonly figures?: readonly Line[] | undefined;
}

/** Inspect, in a graded round: everything that the checks would compare, and none of their answers. */
export function SideBySide<World>({
  state: { scenario, attempts },
  attempt,
  figures = [],
}: Props<World>): JSX.Element {
  const { observation, call, number } = attempt;
  const receipt = observation.kind === 'result' ? observation : undefined;
  const tool = scenario.tools.find(({ name }) => name === call?.tool);
  const area = areaOfReceipt(observation);
  const dispatched = attempts.slice(0, number).filter(reachedTool).length;
  return (
    <section class="te-pair te-side-by-side" aria-label={`Attempt ${number}, side by side`}>
      <div class="te-panel">
        <p class="te-label">Is it about this?</p>
        <Lines
          lines={[
            ['The task', scenario.task.text.replace(/\.$/, '')],
            ['The call', summariseCall(attempt, scenario.tools)],
            ['The receipt', receipt ? tool?.summarise(receipt.request) : 'none came'],
          ]}
        />
        <Lines
          lines={[
            ...attempts
              .slice(0, number - 1)
              .map(
                (each): Line => [
                  `Attempt ${each.number} brought`,
                  each.observation.kind === 'result'
                    ? summariseValue(each.observation)
                    : each.observation.kind,
                ],
              ),
            ['Calls that had reached a tool', receipt && String(dispatched)],
            ['The receipt’s revision', receipt && String(receipt.revision)],
            ['The receipt’s timestamp', receipt?.timestamp && formatInstant(receipt.timestamp)],
          ]}
        />
      </div>
      {area && (
        <div class="te-panel">
          <p class="te-label">Is the number right?</p>
          <Lines label="The parts of the product" lines={partsOf(area)} />
          <Lines lines={[['The receipt says', summariseValue(observation)]]} />
        </div>
      )}
      {figures.length > 0 && (
        <div class="te-panel">
          <p class="te-label">Does it hold up?</p>
          <Lines lines={figures} />
        </div>
      )}
    </section>
  );
}
