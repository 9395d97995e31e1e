// What an instructor pastes into their own page.

import { framePath, isBare } from '../../components/host/parameters.ts';
import type { WidgetEntry } from '../../components/widgets/list.ts';
import { escapeMarkup } from './markup.ts';

export interface Choice {
  readonly widget: Pick<WidgetEntry, 'name' | 'title' | 'height'>;
  readonly parameters: URLSearchParams;
}

export const addressOf = (site: string, { widget, parameters }: Choice): string =>
  site + framePath(widget.name, parameters);

const SLIDE_HEIGHT = 540;

export const heightOf = ({ widget, parameters }: Choice): number =>
  isBare(parameters) ? SLIDE_HEIGHT : widget.height;

/** It is both HTML and JSX, so it has no `style`. HTML does not mind the capital in `frameBorder`. */
export function frameSnippet(site: string, choice: Choice): string {
  return `<iframe src="${escapeMarkup(addressOf(site, choice))}"
  title="${escapeMarkup(choice.widget.title)}" width="100%" height="${heightOf(choice)}"
  frameBorder="0" allow="clipboard-write"></iframe>`;
}

/** JSON stays readable between single quotes. */
function quoted(value: string): string {
  if (!value.startsWith('{')) return `"${escapeMarkup(value)}"`;
  return `'${value.split('"').map(escapeMarkup).join('"').replaceAll("'", '&#39;')}'`;
}

export function elementSnippet(site: string, { widget, parameters }: Choice): string {
  const attributes = [['name', widget.name], ...parameters].map(
    ([name, value = '']) => `${name}=${quoted(value)}`,
  );
  return `<script src="${escapeMarkup(site)}embed.js" defer></script>
<evidence-widget ${attributes.join(' ')}></evidence-widget>`;
}

/** Whether an address leads each person who opens it to their own computer. */
export function isLoopback(address: string): boolean {
  return /^(127(\.\d+){3}|0\.0\.0\.0|\[::1?\]|(.+\.)?localhost\.?)$/.test(new URL(address).hostname);
}

/** Where the site has a widget's frame as one file that needs no other. */
export const wholeFramePath = ({ name, hasLatePart }: WidgetEntry): string =>
  hasLatePart ? `download/frames/${name}.html` : framePath(name);
