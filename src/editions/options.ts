// Parameters, which are text, to a widget's options or to a sentence that lists the valid values.
import type { WidgetOptions } from '../../components/host/cell.ts';
import { displayChoices, isDisplay } from '../../components/host/parameters.ts';
import type { WidgetEntry } from '../../components/widgets/list.ts';
import { languages } from '../core/exercises/language.ts';
import { isSeed, LARGEST_SEED } from '../core/rounds/seed.ts';
import { SAFE_DIGITS } from '../core/text/limits.ts';
import { listOf, quote } from '../core/text/words.ts';
import { operations } from '../core/worlds/arithmetic/calculation.ts';

export type Takes = Pick<WidgetEntry, 'name' | 'presets' | 'presetIsLesson' | 'options'>;

/** Whether the text is a decimal that a JavaScript number holds without changing it. */
function isExact(text: string): boolean {
  const digits = /^[-+]?(\d+\.?\d*|\.\d+)(e[-+]?\d\d?)?$/i.exec(text)?.[1];
  const significant = digits?.replace('.', '').replace(/^0+|0+$/g, '');
  return significant !== undefined && (significant.length <= SAFE_DIGITS || String(Number(text)) === text);
}

function expectation(name: string, text: string, { presets, presetIsLesson }: Takes): string | false {
  // The widget reads a scenario or finds a lesson, and says itself what is wrong with one.
  if (name === 'scenario' || (name === 'preset' && presetIsLesson)) return false;
  const choices = { preset: presets, operation: operations, language: languages, ...displayChoices }[name];
  if (choices) return !choices.some((choice) => choice === text) && listOf(choices, 'or');
  if (name === 'seed')
    return !(/^\d+$/.test(text) && isSeed(Number(text))) && `a whole number from 0 to ${LARGEST_SEED}`;
  return !isExact(text) && `a number such as 347 or -2.5, with at most ${SAFE_DIGITS} digits and no commas`;
}

export function parametersProblem(parameters: URLSearchParams, widget: Takes): string | undefined {
  const taken = [
    ...(widget.presets.length > 0 || widget.presetIsLesson ? ['preset'] : []),
    ...widget.options,
    'theme',
  ];
  for (const [name, text] of parameters) {
    // Some hosts add a `language` of their own, such as "en", to every address.
    if (name === 'language' && !taken.includes(name)) continue;
    if (!taken.includes(name) && !isDisplay(name))
      return `${widget.name} takes no "${name}". It takes ${listOf(taken)}.`;
    const expected = expectation(name, text, widget);
    if (expected) return `"${name}" must be ${expected}, but ${quote(text)} came.`;
  }
  return undefined;
}

/** For parameters that have no problem. */
export function optionsFrom(parameters: URLSearchParams): WidgetOptions {
  return Object.fromEntries(
    [...parameters]
      .filter(([name]) => !isDisplay(name))
      .map(([name, text]) => [
        name,
        ['preset', 'operation', 'scenario', 'language'].includes(name) ? text : Number(text),
      ]),
  );
}
