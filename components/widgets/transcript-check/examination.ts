import { useRef, useState } from 'preact/hooks';
import type { Examination } from '../../../src/core/transcript/check.ts';
import { MAX_BYTES } from '../../../src/core/transcript/refusal.ts';
import { load } from './late.ts';

/** Where a transcript came from, in words, and what the course has to say of it if it is an example. */
export interface Source {
  readonly name: string;
  readonly moral?: string;
}

export interface Checked extends Source {
  readonly serial: number;
  /** Absent while the check is running. */
  readonly examination?: Examination;
}

interface Checker {
  readonly checked: Checked | undefined;
  check(source: Source, input: string | readonly File[]): Promise<void>;
  clear(): void;
}

const SLICE_MS = 20;

const refused = (message: string): Examination => ({ report: { ok: false, message }, steps: [] });

/** Runs the check a slice at a time. Gives up, with nothing, once a newer check has begun. */
async function examineGently(
  input: string | Uint8Array,
  isWanted: () => boolean,
): Promise<Examination | undefined> {
  const stages = (await load())(input);
  while (isWanted()) {
    for (const until = performance.now() + SLICE_MS; performance.now() < until; ) {
      const stage = stages.next();
      if (stage.done) return stage.value;
    }
    await new Promise((resume) => setTimeout(resume));
  }
  return undefined;
}

async function examineFiles(
  [file, another]: readonly File[],
  isWanted: () => boolean,
): Promise<Examination | undefined> {
  if (!file || another) return refused('Choose one file at a time.');
  // One byte past the limit is enough for a refusal, however large the file.
  const bytes = await file
    .slice(0, MAX_BYTES + 1)
    .arrayBuffer()
    .catch(() => undefined);
  return bytes
    ? examineGently(new Uint8Array(bytes), isWanted)
    : refused('The browser could not open it. Is it a folder?');
}

/** The transcript lives here, in memory, and nowhere else. */
export function useChecker(onDone: (examination: Examination) => void): Checker {
  const [checked, setChecked] = useState<Checked>();
  const latest = useRef(0);
  const clear = (): void => {
    latest.current += 1;
    setChecked(undefined);
  };
  return {
    checked,
    clear,
    async check(source, input) {
      latest.current += 1;
      const serial = latest.current;
      const isWanted = (): boolean => serial === latest.current;
      setChecked({ ...source, serial });
      const examining =
        typeof input === 'string' ? examineGently(input, isWanted) : examineFiles(input, isWanted);
      const examination = await examining.catch((error) =>
        refused(`The check itself failed. ${error.message}`),
      );
      if (!examination || !isWanted()) return;
      setChecked({ ...source, serial, examination });
      onDone(examination);
    },
  };
}
