import { useState } from 'preact/hooks';
import { recordings } from '../../../content/recordings/index.ts';
import { scenarios } from '../../../content/scenarios/index.ts';
import { type GradedReport, gradeReport } from '../../../src/core/model/report.ts';
import { scoreInWords } from '../../../src/core/model/tally.ts';
import { shorten } from '../../../src/core/text/words.ts';
import { useCell } from '../../host/cell.ts';
import { load } from './late.ts';

export interface Sitter {
  readonly label: string;
  /** Where the run came from, in a sentence. */
  readonly source: string;
  readonly report: GradedReport;
}

/** The right-hand seat is the reader's own while it is empty. */
export type Seats = readonly [Sitter, Sitter | undefined];

const recorded = (): Sitter[] =>
  recordings.map(({ about, report }) => ({
    label: report.model,
    source: about,
    report: gradeReport(report, scenarios),
  }));

async function read(file: File): Promise<GradedReport | string> {
  const reader = await load().catch(() => undefined);
  if (!reader)
    return 'This page could not fetch the part that reads reports. Try again, or use the course’s workshop.';
  const report = await reader.openReport(file);
  return typeof report === 'string' ? report : gradeReport(report, scenarios);
}

interface Seating {
  readonly sitters: readonly Sitter[];
  readonly seats: Seats;
  readonly problems: readonly string[];
  seat(seats: Seats): void;
  open(files: readonly File[]): Promise<void>;
}

/** A reader's reports live here, in memory, and nowhere else. */
export function useSeats(): Seating {
  const { announce } = useCell();
  const [builtIn] = useState(recorded);
  const [opened, setOpened] = useState<readonly Sitter[]>([]);
  const [seats, seat] = useState<Seats>([builtIn[0] as Sitter, undefined]);
  const [problems, setProblems] = useState<readonly string[]>([]);

  async function open(files: readonly File[]): Promise<void> {
    const all = [...opened];
    const refusals: string[] = [];
    for (const file of files) {
      const report = await read(file);
      const name = shorten(file.name);
      if (typeof report === 'string') refusals.push(`${name} was not opened. ${report}`);
      else
        all.push({
          label: `${shorten(report.model)} (file ${all.length + 1})`,
          source: `From your file ${name}.`,
          report,
        });
    }
    const [last, before] = all.toReversed();
    const added = all
      .slice(opened.length)
      .map(({ label, report }) => `${label}. ${scoreInWords(report.summary)}`);
    // A first report sits beside the reader, and a second beside the first.
    if (last && added.length > 0) seat(before ? [before, last] : [last, undefined]);
    setOpened(all);
    setProblems(refusals);
    announce(added.join(' '), true);
  }
  return { sitters: [...builtIn, ...opened], seats, problems, seat, open };
}
