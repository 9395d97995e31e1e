import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { sendCallObject } from '../../../src/core/runtime/dispatch.ts';
import { begin } from '../../../src/core/runtime/state.ts';
import { type PresetName, presetNames, presets } from '../../../src/core/worlds/lab/presets.ts';
import { labScenario } from '../../../src/core/worlds/lab/scenario.ts';
import Viewer from '../../controls/call/WireView.tsx';
import { Select } from '../../controls/Select.tsx';
import { defineWidget, type ViewProps } from '../../host/define-widget.tsx';
import { work as definition } from './work.ts';

function WireView({ cell: { options } }: ViewProps<object>): JSX.Element {
  const [preset, setPreset] = useState((options.preset ?? 'success') as PresetName);
  const scenario = labScenario({ preset, seed: options.seed });
  const { attempt } = sendCallObject(begin(scenario), scenario.opening);
  return (
    <>
      <label class="te-row">
        What happens
        <Select value={preset} of={presetNames} show={(name) => presets[name].title} onChange={setPreset} />
      </label>
      <Viewer
        subject="the first attempt"
        opensOn="openai-chat"
        task={scenario.task.text}
        tools={scenario.tools.filter(({ name }) => name === attempt.call?.tool)}
        attempts={[attempt]}
      />
    </>
  );
}

export default defineWidget('wire-view', definition, WireView);
