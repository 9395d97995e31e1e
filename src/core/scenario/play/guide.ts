// What a scenario adds to the five moves, for someone who plays it by hand.

import type { Guide, Line } from '../../describe/guide.ts';
import type { Attempt, Call } from '../../runtime/attempt.ts';
import { isRecord, sameJson } from '../../text/json.ts';
import { formatNumber } from '../../text/words.ts';
import type { Arguments } from '../file/format.ts';
import type { Case } from './cases.ts';
import { debrief } from './debrief.ts';
import { filledCall } from './own-calls.ts';
import { inWords, type Setting } from './setting.ts';
import type { World } from './world.ts';

/** Back to the opening's tool, or on from it to the next in the file, with as many of the call's arguments as fit. */
function switched(setting: Setting, call: Call | undefined): Call | undefined {
  const names = [...setting.tools.keys()];
  const { tool: home } = setting.file.opening;
  const next = call?.tool === home ? names[(names.indexOf(home) + 1) % names.length] : home;
  if (!next || next === call?.tool) return undefined;
  return filledCall(setting, next, isRecord(call?.arguments) ? (call.arguments as Arguments) : {});
}

/** With two tools that take and give the same, Switch leaves nothing to choose. */
function isPair({ tools }: Setting): boolean {
  const [first, second] = [...tools.values()].map((tool) => [tool.arguments, tool.returns]);
  return tools.size === 2 && sameJson(first, second);
}

/** The numbers that the invariants compare, from this result and the ones before it. No sum is done for the reader. */
function figures({ evidence }: Setting, attempts: readonly Attempt[]): Line[] {
  const { addsUp, within = {}, agreeOn } = evidence;
  const results = attempts.filter(({ observation }) => observation.kind === 'result');
  const field = ({ observation }: Attempt, name: string): unknown => Object(observation.value)[name];
  const last = attempts.at(-1);
  if (!last || last !== results.at(-1)) return [];
  const lines: Line[] = [];
  if (addsUp && typeof field(last, addsUp.total) === 'number') {
    const { rows, field: amount, total } = addsUp;
    for (const each of results) {
      const list = field(each, rows);
      if (!Array.isArray(list)) continue;
      const shown = amount
        ? list.map((row) => Object(row)[amount]).join(' + ') || 'none'
        : String(list.length);
      lines.push([`Attempt ${each.number}, ${amount ?? rows}`, shown]);
    }
    lines.push([total, formatNumber(Number(field(last, total)))]);
  }
  for (const [name, range] of Object.entries(within)) {
    const value = field(last, name);
    if (typeof value === 'number')
      lines.push([name, formatNumber(value)], [`Believable ${name}`, range.map(formatNumber).join(' to ')]);
  }
  for (const each of agreeOn ? results : []) {
    const value = field(each, agreeOn ?? '');
    if (value !== undefined)
      lines.push([
        `Attempt ${each.number}`,
        `${each.call?.tool} gave ${inWords({ [agreeOn ?? '']: value })}`,
      ]);
  }
  return lines;
}

export function guideTo(played: Case): Guide<World> {
  const { setting } = played;
  return {
    switched: (call) => switched(setting, call),
    switchOpensEditor: !isPair(setting),
    invitedBy: () => (setting.file.buttons ?? []).map(({ label, ...call }) => ({ label, call })),
    roundHints: setting.file.hints,
    figures: (attempts) => figures(setting, attempts),
    debrief: (state) => debrief(played, state),
  };
}
