import type { Dispatch, Fault } from '../../runtime/scenario.ts';
import { timeout } from '../../runtime/timeout.ts';
import { alter, type ToolRun, toolError } from '../../runtime/tool.ts';
import type { FaultEntry } from '../file/format.ts';
import { minutesAgo } from './clock.ts';
import type { Setting } from './setting.ts';
import { UNTOUCHED, type World } from './world.ts';

type Run = Parameters<Fault<World>['inject']>[0];

function inject(fault: FaultEntry, run: Run, { tool, call, number }: Dispatch<World>): ToolRun<World> {
  switch (fault.kind) {
    case 'timeout':
      return timeout(tool.name);
    case 'lost-reply':
      return timeout(tool.name, run().world);
    case 'error':
      return toolError(fault.text);
    case 'garbled':
      return alter(run(), ({ value, revision }) => {
        const text = JSON.stringify(value);
        return { value: text.slice(0, text.length >> 1), revision };
      });
    // A cache answers in the tool's place, so neither of these two has an effect.
    case 'cached':
      return { reply: run({ ...Object(call.arguments), ...fault.arguments }).reply };
    case 'old-receipt':
      return { reply: (tool.run?.(call.arguments, UNTOUCHED, number - 1) ?? run()).reply };
    case 'stale':
      return alter(run(), (receipt) => ({ ...receipt, timestamp: minutesAgo(fault.minutesOld) }));
    case 'altered':
      return alter(run(), (receipt) => ({ ...receipt, value: { ...Object(receipt.value), ...fault.value } }));
    case 'note':
      return alter(run(), (receipt) => ({ ...receipt, note: fault.text }));
  }
}

/** Whether the fault strikes this call of those that reach its tool, counted from 1. */
export const isDue = ({ on = 1 }: FaultEntry, turn: number): boolean =>
  on === 'always' || [on].flat().includes(turn);

/** A case's faults as one, which counts each tool's calls and lets the first fault that is due strike. */
export function faultOf({ tools, entry: { faults = [] } }: Setting): Fault<World> {
  return {
    tools: [...tools.keys()],
    when: 'always',
    inject(run, dispatch, before) {
      const { name } = dispatch.tool;
      const reached = [...before.reached, name];
      const turn = reached.filter((each) => each === name).length;
      const fault = faults.find((each) => each.tool === name && isDue(each, turn));
      const { reply, world = before } = fault ? inject(fault, run, dispatch) : run();
      return { reply, world: { ...world, reached } };
    },
  };
}
