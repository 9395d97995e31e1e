import type { JSX } from 'preact';
import { pretty } from '../../../src/core/text/json.ts';
import { areaOfReceipt } from '../../../src/core/worlds/arithmetic/area.ts';
import type { EvidenceCase } from '../../../src/core/worlds/evidence/round.ts';
import { Actor } from '../../controls/Actor.tsx';
import { Parts } from '../../controls/call/Parts.tsx';
import { useCell } from '../../host/cell.ts';

/** What was wanted and what was asked, beside the slip of paper that came back. */
export function Exhibit({
  evidence: { task, call, fields, attempt },
}: {
  evidence: EvidenceCase;
}): JSX.Element {
  const { host } = useCell();
  const area = areaOfReceipt(attempt.observation);
  return (
    <div class="te-pair te-exhibit" data-focus tabIndex={-1}>
      <ol>
        <li>
          <p class="te-label">The task</p>
          <p class="te-task">{task}</p>
        </li>
        <li>
          <p class="te-label" data-tone="controller">
            <Actor is="controller" /> The trial’s first call
          </p>
          <p class="te-task">
            <code>{attempt.call?.tool}</code> {call}
          </p>
        </li>
      </ol>
      <div class="te-slip-of-paper" data-tone="tool">
        <p class="te-label">
          <Actor is="tool" /> The response
        </p>
        <dl>
          {fields.map(([name, shown]) => (
            <div key={name}>
              <dt>{name}</dt>
              <dd>{shown}</dd>
            </div>
          ))}
        </dl>
      </div>
      {area && (
        <div class="te-exhibit-parts">
          <p class="te-muted">Its request, in parts:</p>
          <Parts area={area} />
        </div>
      )}
      {host.isTechnical() &&
        [attempt.text, pretty(attempt.response)].map((raw) => (
          <pre key={raw} class="te-code">
            {raw}
          </pre>
        ))}
    </div>
  );
}
