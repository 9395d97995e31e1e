// JSON that the runtime produces at build time, so that a lesson's samples cannot drift from it.

import { createTrial, type PresetName } from '../../core/index.ts';
import { pretty } from '../../core/text/json.ts';
import { declare } from '../../core/wire/exchange.ts';
import { labScenario } from '../../core/worlds/lab/scenario.ts';

export type SampleRequest = { preset: PresetName; show: 'call' | 'response' } | { definition: string };

function produce(request: SampleRequest): unknown {
  if ('preset' in request) {
    const trial = createTrial({ preset: request.preset });
    return trial.call(trial.opening)[request.show];
  }
  const tool = labScenario({}).tools.find(({ name }) => name === request.definition);
  if (!tool) return undefined;
  const { name, description, input } = declare(tool);
  return { name, description, schema: input };
}

export function sample(request: SampleRequest): string | undefined {
  // A short list or object with nothing nested in it reads better on one line.
  return pretty(produce(request))?.replace(/(?<=: )[[{][^[\]{}]*[\]}]/g, (part) => {
    const line = part.replace(/\s+/g, ' ');
    return line.length < 56 ? line : part;
  });
}
