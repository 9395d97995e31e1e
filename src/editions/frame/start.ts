// Brings a frame to life.

import { type FunctionComponent, h, render } from 'preact';
import { copyField } from '../../../components/controls/copy-field.ts';
import type { Cell, WorkDefinition } from '../../../components/host/cell.ts';
import { NOT_OPENED, type WidgetProps } from '../../../components/host/define-widget.tsx';
import { createHost } from '../../../components/host/host.ts';
import { isBare, parametersFrom, taskOf } from '../../../components/host/parameters.ts';
import { readWork } from '../../../components/host/saved-work.ts';
import { percent } from '../../core/text/words.ts';
import { optionsFrom, parametersProblem, type Takes } from '../options.ts';
import type { Channel } from './channel.ts';
import { startDock, voice } from './dock.ts';
import { fillSlide } from './fill.ts';
import { reportHeight } from './height.ts';
import { part } from './part.ts';
import { reach, type Whereabouts } from './reach.ts';
import { resultInWords } from './result.ts';
import { keeperOf, UNREADABLE } from './state.ts';
import { tabFor } from './tab.ts';

export interface FrameConfig extends Whereabouts, Takes {
  readonly page: string;
  /** Whether it was built without its solutions. */
  readonly lacksSolutions: boolean;
}

const OTHER_COPY = 'You have work from another visit. Under the widget, bring it back or forget it.';
const KEPT_FOR_TAB = 'Closing this tab will lose your work.';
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
  const keeper = keeperOf(cell, task, definition);
  const tab = tabFor(task + parameters.get('scenario'));
  let [hasBegun, hostKeeps] = [false, false];
  // Nothing is published until saved work has opened, so nothing overwrites work that did not open.
  let opening: Promise<unknown> = Promise.resolve();
  // The score that a course system has on record outranks what the frame has to say.
  let onRecord = '';

  function show(): ReturnType<typeof keeper.now> {
    const now = keeper.now();
    const { score } = now.state.best;
    const best = score > (now.grade ?? 0) ? `Best so far: ${percent(score)}. ` : '';
    const kept = hostKeeps || !hasBegun ? '' : tab.write(now.state) ? KEPT_FOR_TAB : NOT_KEPT;
    voice.tell(onRecord || best + kept);
    if (!now.state.others) voice.warn('copies', '');
    return now;
  }
  const publish = (): unknown =>
    opening.then(
      () => {
        const now = show();
        link?.publish(now);
      },
      () => {},
    );

  function restore(state: unknown, isUnsent = false): void {
    opening = opening.then(async () => {
      const reason = await keeper.restore(state, () => hasBegun);
      if (reason) ignoreState(reason);
      if (show().state.others) voice.warn('copies', OTHER_COPY);
      // The host may by now hold only the new work.
      if (hasBegun || isUnsent) publish();
    });
    opening.catch(() => voice.warn('opening', NOT_OPENED));
  }

  restore(tab.read());
  const link = connect({
    warn: voice.warn,
    tell(standing) {
      onRecord = standing;
      voice.tell(standing);
    },
    restore,
    keeps() {
      hostKeeps = true;
      // Or the next student in this tab would be given it.
      tab.write(null);
    },
  });
  part('sent').hidden = !link;

  // Only the reader's own changes are published, so that opening a frame never wipes what a host has kept.
  let pending: ReturnType<typeof setTimeout> | undefined;
  const host = createHost({
    ...memory,
    passMark: link?.passMark,
    write(key, value) {
      hasBegun = true;
      voice.warn('state', '');
      memory.write(key, value);
      part('result').hidden = true;
      part('copied').textContent = '';
      // One move can be several writes.
      clearTimeout(pending);
      pending = setTimeout(publish);
    },
  });
  render(h(Widget, { ...cell.options, id: cell.id, host }), part('widget'));

  // The course has the solutions.
  const lesson = !hidesSolutions && host.link(config.page);
  if (lesson) part<HTMLAnchorElement>('lesson').href = lesson;
  offerCopy(() =>
    [
      document.title + (task && ` (${task.replaceAll('&', ', ')})`),
      resultInWords(keeper.now()),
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

export function startFrame<Work>(
  Widget: FunctionComponent<WidgetProps>,
  definition: WorkDefinition<Work>,
  connect: Channel,
  config: FrameConfig,
): void {
  const parameters = readParameters(config);
  const root = document.documentElement;
  root.dataset.theme = parameters.get('theme') ?? '';

  part('widget').replaceChildren();
  const problem =
    parametersProblem(parameters, config) ?? definition.optionsProblem?.(optionsFrom(parameters));
  if (problem) part('problem').textContent = problem;
  else play(Widget, definition, connect, config, parameters);
  // A slide sets the size of a bare widget, and not the other way round.
  if (root.toggleAttribute('data-bare', !problem && isBare(parameters))) fillSlide();
  else reportHeight();
  startDock();
}
