import type { JSX } from 'preact';
import type { ScenarioFile } from '../../../src/core/scenario/file/format.ts';
import { AS_IS } from '../../host/as-is.ts';

export function Tools({ file }: { file: ScenarioFile }): JSX.Element {
  return (
    <dl class="te-scenario-tools">
      {Object.entries(file.tools).map(([name, { description }]) => (
        <div key={name}>
          <dt>
            <code translate={AS_IS}>{name}</code>
          </dt>
          <dd>{description}</dd>
        </div>
      ))}
    </dl>
  );
}
