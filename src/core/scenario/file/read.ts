// Text or a parsed value, to a scenario or to all that is wrong with it.
import { findNodeAtLocation, getNodeValue, type Node } from 'jsonc-parser';
import { callText } from '../../runtime/call-text.ts';
import { isRecord } from '../../text/json.ts';
import { isTooLong, MOST_BYTES } from '../../text/limits.ts';
import { unwrap } from '../../text/read-json.ts';
import { placeAt } from '../../text/syntax.ts';
import { capitalise } from '../../text/words.ts';
import { agreementMistakes } from './agreement.ts';
import { type ScenarioFile, VERSION } from './format.ts';
import { MOST } from './limits.ts';
import type { Mistake, Path } from './mistake.ts';
import { shapeMistakes } from './shapes.ts';
import { parse } from './syntax.ts';

export type Reading =
  | { readonly file: ScenarioFile; readonly mistakes?: undefined }
  | { readonly file?: undefined; readonly mistakes: readonly Mistake[] };

/** The limit is on UTF-8, and a file in UTF-16 may be twice as long. */
export const MOST_FILE_BYTES = 2 * MOST_BYTES + 2;

export const TOO_LARGE = `It is over the limit of ${MOST_BYTES / 1000} kB, so it was not read. Shorten it, or split it in two.`;

/** The field's name and, if it is short, its value. A field that is missing is shown at what should hold it. */
function placeOf(text: string, tree: Node, path: Path): NonNullable<Mistake['place']> {
  const node = findNodeAtLocation(tree, [...path]);
  if (!node) return placeOf(text, tree, path.slice(0, -1));
  const { offset } = node.parent?.type === 'property' ? node.parent : node;
  return {
    offset,
    length: node.offset - offset + (node.children ? 1 : node.length),
    ...placeAt(text, offset),
  };
}

function mistakesIn(value: unknown): Mistake[] {
  if (!isRecord(value)) return shapeMistakes(value);
  if (typeof value.version === 'number' && value.version > VERSION) {
    const message = `Expected ${VERSION}, but ${value.version} came. Open the file in a newer release of the course, or write ${VERSION}.`;
    return [{ path: ['version'], message }];
  }
  const tools = isRecord(value.tools) ? Object.keys(value.tools).length : 0;
  if (tools > MOST.tools)
    return [
      { path: ['tools'], message: `Expected at most ${MOST.tools} tools, but ${tools} came. Remove some.` },
    ];
  const shapes = shapeMistakes(value);
  // What is said of a misshapen field, or of what holds a misspelt one, would only repeat the mistake.
  const said = new Set(shapes.flatMap(({ path }) => [path.join(), path.slice(0, -1).join()]));
  return [...shapes, ...agreementMistakes(value).filter(({ path }) => !said.has(path.join()))];
}

function readText(written: string): Reading {
  if (isTooLong(written)) return { mistakes: [{ path: [], message: TOO_LARGE }] };
  const text = unwrap(written);
  if (!text.trim())
    return {
      mistakes: [{ path: [], message: 'It is empty. A scenario is one JSON object: start from an example.' }],
    };
  const { flaws, tree } = parse(text);
  // The parser's objects have no prototype, which would surprise whatever is given them.
  const value: unknown = tree && JSON.parse(JSON.stringify(getNodeValue(tree)));
  const mistakes = [
    ...flaws.map(({ offset, length, message, kind }) => ({
      path: [],
      message: capitalise(message),
      place: { offset, length, ...placeAt(text, offset) },
      endsEarly: kind === 'ends-early',
    })),
    ...(tree ? mistakesIn(value).map((each) => ({ ...each, place: placeOf(text, tree, each.path) })) : []),
  ];
  if (mistakes.length === 0) return { file: value as ScenarioFile };
  return { mistakes: mistakes.sort((left, right) => left.place.offset - right.place.offset) };
}

/** Never throws. A parsed value is copied, so changing it later changes no trial. */
export function readScenario(given: unknown): Reading {
  return readText(typeof given === 'string' ? given : callText(given));
}
