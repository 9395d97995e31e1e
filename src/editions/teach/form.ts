// The choices on /teach/: read from its form, and written to it from a link.

import { parametersFrom } from '../../../components/host/parameters.ts';
import { type WidgetEntry, widgets } from '../../../components/widgets/list.ts';
import { listOf, quote } from '../../core/text/words.ts';

type Field = HTMLInputElement | HTMLSelectElement;

/** Values that say what an empty field says. */
const USUAL = ['theme=auto', 'solutions=shown', 'bare=false'];

export interface Chosen {
  readonly widget: WidgetEntry;
  readonly parameters: URLSearchParams;
}

/** Enables only the fields that the chosen widget takes, and reads those. */
export function readForm(form: HTMLFormElement): Chosen {
  const name = new FormData(form).get('widget');
  const widget = widgets.find((each) => each.name === name) ?? (widgets[0] as WidgetEntry);
  for (const group of form.querySelectorAll<HTMLElement>('[data-for]')) {
    group.hidden = !group.dataset.for?.split(' ').includes(widget.name);
    for (const field of group.querySelectorAll<Field>('input, select')) field.disabled = group.hidden;
  }
  const values = new FormData(form);
  return { widget, parameters: parametersFrom((each) => values.get(each)?.toString()) };
}

/** Returns a sentence for each value that the form has no place for. */
export function fillForm(form: HTMLFormElement, query: URLSearchParams): string[] {
  const problems: string[] = [];
  const offers = (name: string, value: string, valid: readonly string[]): boolean => {
    if (!valid.includes(value))
      problems.push(`There is no ${name} called ${quote(value)}. Choose ${listOf(valid, 'or')}.`);
    return valid.includes(value);
  };
  const asked = query.get('widget');
  if (
    asked &&
    offers(
      'widget',
      asked,
      widgets.map(({ name }) => name),
    )
  )
    (form.elements.namedItem('widget') as RadioNodeList).value = asked;

  const { widget } = readForm(form);
  for (const [name, value] of parametersFrom((each) => query.get(each))) {
    if (USUAL.includes(`${name}=${value}`)) continue;
    const field = form.querySelector<Field>(`[name="${name}"]:enabled`);
    const valid =
      field instanceof HTMLSelectElement && [...field.options].flatMap((option) => option.value || []);
    if (!field) problems.push(`${widget.name} takes no "${name}".`);
    else if (field instanceof HTMLInputElement && field.type === 'checkbox')
      field.checked = offers(name, value, [field.value]);
    else if (!valid || offers(name, value, valid)) field.value = value;
  }
  return problems;
}

/** A frame names the parameter at fault, but on this page the instructor sees only its label. */
export function withLabels(form: HTMLFormElement, problem: string): string {
  return problem.replace(/^"(\w+)"/, (quoted, name: string) => {
    const label = form.querySelector(`[name="${name}"]:enabled`)?.closest('label');
    return label?.firstChild?.textContent?.trim() || quoted;
  });
}
