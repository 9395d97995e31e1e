// Reading a file whose shape may be wrong, so that one mistake does not hide the next.
import { isRecord } from '../../text/json.ts';
import type { Path } from './mistake.ts';

/** A value in the file, with the way to it. */
export interface Part {
  readonly path: Path;
  readonly value: unknown;
}

export function at({ path, value }: Part, name: string): Part {
  return {
    path: [...path, name],
    value: isRecord(value) && Object.hasOwn(value, name) ? value[name] : undefined,
  };
}

export const namesIn = ({ value }: Part): string[] => (isRecord(value) ? Object.keys(value) : []);

export const fieldsOf = (part: Part): [name: string, field: Part][] =>
  namesIn(part).map((name) => [name, at(part, name)]);

export function itemsOf({ path, value }: Part): Part[] {
  return Array.isArray(value) ? value.map((item, index) => ({ path: [...path, index], value: item })) : [];
}

export const isGiven = ({ value }: Part): boolean => value !== undefined;
