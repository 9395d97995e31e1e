// A checked file, made into cases that the runtime can play.
import type { RoundCase } from '../../rounds/round.ts';
import { once } from '../../text/lists.ts';
import type { ScenarioFile } from '../file/format.ts';
import { allowanceOf } from './brief.ts';
import { faultOf } from './faults.ts';
import { grantsOf } from './grants.ts';
import { luckIn } from './luck.ts';
import { type OwnCalls, ownCallsOf } from './own-calls.ts';
import { type Setting, settingOf } from './setting.ts';
import { taskOf } from './task.ts';
import { toolsOf } from './tools.ts';
import { UNTOUCHED, type World } from './world.ts';

export interface Case extends RoundCase<World> {
  readonly setting: Setting;
  readonly own: OwnCalls;
}

/** In the file's order. A file is never changed, and a widget asks for its cases at every move. */
export const casesOf = once((file: ScenarioFile): readonly Case[] =>
  file.cases.map((entry): Case => {
    const setting = settingOf(file, entry);
    const own = ownCallsOf(setting);
    const scenario = {
      task: taskOf(setting, own),
      tools: toolsOf(setting),
      grants: grantsOf(setting),
      faults: [faultOf(setting)],
      allowance: allowanceOf(file),
      world: UNTOUCHED,
      opening: entry.opening ?? file.opening,
    };
    return { title: entry.title, scenario, setting, own, luck: (state) => luckIn({ setting, own }, state) };
  }),
);
