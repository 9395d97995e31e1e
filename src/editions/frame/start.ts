// Brings a frame to life.

import { type FunctionComponent, h, render } from 'preact';
import { copyField } from '../../../components/controls/copy-field.ts';
import type { Cell, WorkDefinition } from '../../../components/host/cell.ts';
import type { WidgetProps } from '../../../components/host/define-widget.tsx';
import { createHost } from '../../../components/host/host.ts';
import { isBare, parametersFrom, taskOf } from '../../../components/host/parameters.ts';
import { type Opened, openCell, readWork } from '../../../components/host/saved-work.ts';
import type { Migration } from '../../core/saved/played.ts';
import { optionsFrom, parametersProblem, type Takes } from '../options.ts';
import type { Channel } from './channel.ts';
import { startDock, voice } from './dock.ts';
import { fillSlide } from './fill.ts';
import { reportHeight } from './height.ts';
import { part } from './part.ts';
import { reach, type Whereabouts } from './reach.ts';
import { type Result, resultInWords, resultOf } from './result.ts';
import { restoreState, stateOf, UNREADABLE } from './state.ts';

export interface FrameConfig extends Whereabouts, Takes {
  readonly page: string;
  /** Whether it was built without its solutions. */
  readonly lacksSolutions: boolean;
}

const NOT_KEPT = 'A reload will lose your work.';

const ignoreState = (reason: string): void => voice.warn('state', `Your saved work was ignored. ${reason}`);

function offerCopy(text: () => string): void {
  part('copy').hidden = false;
  part('copy').onclick = async () => {
    const field = part<HTMLTextAreaElement>('result');
    field.value = text();
    field.hidden = false;
    part('copied').textContent = await copyField(field);
  };
}

function play<Work>(
  Widget: FunctionComponent<WidgetProps>,
  definition: WorkDefinition<Work>,
  connect: Channel,
  config: FrameConfig,
  parameters: URLSearchParams,
  migrate: Migration | undefined,
): void {
  const task = taskOf(parameters);
  const hidesSolutions = config.lacksSolutions || parameters.get('solutions') === 'hidden';
  const memory = createHost({
    ...reach(config.name, config),
    hidesSolutions,
    setAside(key) {
      memory.write(key, undefined);
      ignoreState(UNREADABLE);
    },
  });
  const cell: Cell = { host: memory, id: config.name, options: optionsFrom(parameters) };
  let resumed: Opened<Work> | undefined;
  let hasBegun = false;
  const result = (): Result => resultOf(cell, definition, resumed);

  // The score that a course system has on record outranks what the frame has to say.
  let onRecord = '';
  const link = connect({
    warn: voice.warn,
    tell(standing) {
      onRecord = standing;
      voice.tell(standing);
    },
    restore(state) {
      // What is on screen outranks an answer that comes late.
      if (hasBegun) return;
      const reason = restoreState(state, cell, task, definition, migrate);
      if (reason) return ignoreState(reason);
      resumed = openCell(cell, definition);
      const { report, isRecalled } = result();
      if (report && isRecalled && !onRecord)
        voice.tell(`Recorded score: ${Math.round(report.score * 100)}%.`);
    },
  });
  part('sent').hidden = !link;

  // Only the reader's own changes are published, so that opening a frame never wipes what a host has kept.
  let pending: ReturnType<typeof setTimeout> | undefined;
  const host = createHost({
    ...memory,
    write(key, value) {
      hasBegun = true;
      voice.warn('state', '');
      voice.tell((link?.losesWork() ?? true) ? NOT_KEPT : onRecord);
      memory.write(key, value);
      part('result').hidden = true;
      part('copied').textContent = '';
      // One move can be several writes.
      clearTimeout(pending);
      pending = setTimeout(() => link?.publish(result(), stateOf(cell, task)));
    },
  });
  render(h(Widget, { ...cell.options, id: cell.id, host }), part('widget'));

  // The course has the solutions.
  const lesson = !hidesSolutions && host.link(config.page);
  if (lesson) part<HTMLAnchorElement>('lesson').href = lesson;
  offerCopy(() =>
    [
      document.title + (task && ` (${task.replaceAll('&', ', ')})`),
      resultInWords(result()),
      ...(definition.writing?.(readWork(cell, definition)) ?? []).flatMap(({ question, answer }) =>
        answer ? `\n${question}\n${answer}` : [],
      ),
    ].join('\n'),
  );
}

function readParameters({ options }: FrameConfig): URLSearchParams {
  // A download carries the instructor's choices inside it, and its address cannot change them.
  const written = document.documentElement.dataset.parameters;
  const given = new URLSearchParams(written || location.search);
  const carried = (): string | null => new URLSearchParams(location.hash.slice(1)).get('scenario');
  const scenario = carried();
  if (scenario && !written) given.set('scenario', scenario);
  // To any other widget, a `scenario` is a parameter of the host's own.
  if (!options.includes('scenario')) given.delete('scenario');
  // A link that differs only after the `#` loads no new page.
  addEventListener('hashchange', () => carried() !== scenario && location.reload());
  return parametersFrom((name) => given.get(name));
}

export async function startFrame<Work>(
  Widget: FunctionComponent<WidgetProps>,
  definition: WorkDefinition<Work>,
  connect: Channel,
  config: FrameConfig,
): Promise<void> {
  // A frame is one file, so this waits for no download.
  const migrate = await definition.formatOne?.();
  const parameters = readParameters(config);
  const root = document.documentElement;
  root.dataset.theme = parameters.get('theme') ?? '';

  part('widget').replaceChildren();
  const problem =
    parametersProblem(parameters, config) ?? definition.optionsProblem?.(optionsFrom(parameters));
  if (problem) part('problem').textContent = problem;
  else play(Widget, definition, connect, config, parameters, migrate);
  // A slide sets the size of a bare widget, and not the other way round.
  if (root.toggleAttribute('data-bare', !problem && isBare(parameters))) fillSlide();
  else reportHeight();
  startDock();
}
