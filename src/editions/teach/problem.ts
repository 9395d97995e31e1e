import { loadWork } from '../../site/work/load-work.ts';
import { optionsFrom, parametersProblem } from '../options.ts';
import type { Chosen } from './form.ts';

export async function problemWith({ widget, parameters }: Chosen): Promise<string | undefined> {
  const problem = parametersProblem(parameters, widget);
  const options = optionsFrom(parameters);
  if (problem || Object.keys(options).length === 0) return problem;
  try {
    return (await loadWork(widget.name)).optionsProblem?.(options);
  } catch {
    return 'These settings could not be checked. Check your connection, and reload.';
  }
}
