// The school trip's observations in plain words. Every figure is read out of what the tool sent back,
// and whatever is not recognised gets no reading.
import { capitalise, countOf, listOf } from '../text/words.ts';
import type { Entry } from './entry.ts';
import type { Patch } from './patch.ts';
import type { SourceFiles, TestRun } from './tools.ts';

/** What a real minibus holds, whatever the program has been told. */
export const MINIBUS_SEATS = 16;
export const [CODE_FILE, TEST_FILE] = ['buses.py', 'test_trip.py'];

export interface Booking {
  readonly people: number;
  readonly buses: number;
}

export interface Reading {
  readonly says: string;
  readonly booking?: Booking;
  readonly lines?: readonly { readonly text: string; readonly status?: TestRun['tests'][number]['status'] }[];
}

const FIRST_SUM = {
  replace: 'passengers // SEATS',
  reads: 'It divides the people by the seats, and throws away any remainder.',
};

const busCount = (count: number): string => `${count} ${count === 1 ? 'bus' : 'buses'}`;
const headCount = (count: number): string => `${count} ${count === 1 ? 'person' : 'people'}`;
const titleOf = (test: string): string => capitalise(test.replace(/^test_/, '').replaceAll('_', ' '));

export const describeBooking = ({ people, buses }: Booking): string =>
  `For ${headCount(people)}, the program books ${busCount(buses)}.`;

/** What real minibuses make of a booking. */
export function seatingOf({ people, buses }: Booking): string {
  const [unseated, empty] = [people - buses * MINIBUS_SEATS, buses - Math.ceil(people / MINIBUS_SEATS)];
  if (unseated > 0) return `That leaves ${headCount(unseated)} with no seat.`;
  return empty > 0 ? `That leaves ${busCount(empty)} empty.` : 'Everyone has a seat, and no bus is empty.';
}

/** The size of each group that some Python plans a trip for. */
const groupsIn = (code: string): number[] =>
  [...code.matchAll(/pupils=(\d+), teachers=(\d+)/g)].map(
    ([, pupils, teachers]) => Number(pupils) + Number(teachers),
  );

function testsIn(file = ''): { name: string; groups: number[]; expects: string | undefined }[] {
  return file
    .split(/def (?=test)/)
    .slice(1)
    .map((code) => ({
      name: code.slice(0, code.indexOf('(')),
      groups: groupsIn(code),
      expects: code.match(/\["buses"\], (\d+)/)?.[1],
    }));
}

function readRun({ tests = [], body, summary }: Entry, files: SourceFiles): Reading | undefined {
  if (tests.length === 0 || tests.some(({ status }) => status === 'error' || status === 'skip'))
    return undefined;
  const lines = tests.map(({ name, status }) => ({ text: titleOf(name), status }));
  const failed = tests.filter(({ status }) => status === 'fail').length;
  if (summary !== 'all tests')
    return { says: `This run was of ${countOf(tests.length, 'chosen test')} only.`, lines };
  if (failed === 0) return { says: `All ${tests.length} tests pass.`, lines };

  const count = `${failed} of the ${tests.length} tests ${failed === 1 ? 'fails' : 'fail'}.`;
  const [, name, got, expected] = body.match(/^FAIL: (\w+).*?^AssertionError: (?:(\d+) != (\d+)$)?/ms) ?? [];
  const test = testsIn(files[TEST_FILE]).find((each) => each.name === name && each.expects === expected);
  const [people] = test?.groups ?? [];
  if (!got || !people) return { says: count, lines };
  const booking = { people, buses: Number(got) };
  return { says: `${count} ${describeBooking(booking)} The test expects ${expected}.`, booking, lines };
}

function readTests(file: string): Reading {
  const tests = testsIn(file);
  return {
    says: `There are ${tests.length} tests. They try these groups, and no others.`,
    lines: tests.map(({ name, groups, expects }) => ({
      text: `${titleOf(name)}: ${listOf(groups.map(String))} people${expects ? ` should get ${expects} buses` : ''}.`,
    })),
  };
}

function readCode(file: string, patches: readonly Patch[]): Reading | undefined {
  const code = file
    .replace(/""".*"""/g, '')
    .replace(/\s+/g, ' ')
    .trim();
  const [, seats, sum] = code.match(/^SEATS = (\d+) def buses_needed\(passengers\): return (.*)$/) ?? [];
  const reads = [FIRST_SUM, ...patches].find(({ replace }) => replace === sum)?.reads;
  return reads ? { says: `The code counts ${seats} seats to a bus. ${reads}` } : undefined;
}

export function readingOf(entry: Entry, files: SourceFiles, patches: readonly Patch[]): Reading | undefined {
  const { tool, summary, headline, body, layout, revision } = entry;
  if (entry.tests) return readRun(entry, files);
  if (layout === 'file' && summary === TEST_FILE) return readTests(body);
  if (layout === 'file') return summary === CODE_FILE ? readCode(body, patches) : undefined;
  if (layout === 'diff')
    return { says: `The change is saved. The code is now at revision ${revision}, which no test has tried.` };
  if (headline === 'Denied' && summary === TEST_FILE)
    return { says: 'The runtime said no: you are not granted changes to a test. Nothing has changed.' };
  const people = tool === 'evaluate' && summary.match(/^buses_needed\((\d+)\)$/)?.[1];
  if (!people || !/^\d+$/.test(body)) return undefined;
  const booking = { people: Number(people), buses: Number(body) };
  return { says: describeBooking(booking), booking };
}

/** The booking behind an unseen input that came out wrong. */
export function bookingIn({ call, got }: { call: string; got: string }): Booking | undefined {
  const [people] = groupsIn(call);
  return people && call.endsWith('["buses"]') && /^\d+$/.test(got)
    ? { people, buses: Number(got) }
    : undefined;
}
