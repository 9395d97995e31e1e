// Code that came from a file, or last ran under earlier rules, has no score until it is run here.
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { workKey } from '../../../components/host/cell.ts';
import { openCell, standingOf, writeCell } from '../../../components/host/saved-work.ts';
import { progressKey } from '../../core/saved/format.ts';
import { listOf } from '../../core/text/words.ts';
import type { Asset } from '../../engines/assets.ts';
import { createPageHost } from '../notebook/page-host.ts';
import { awaitsRerun } from './rerun/code-work.ts';
import { rerunAll } from './rerun/rerun.ts';
import type { Definitions, Review } from './review.ts';
import type { Entries } from './work-file.ts';

interface Props {
  readonly entries: Entries;
  readonly review: Review;
  readonly definitions: Definitions;
  readonly asset: Asset;
}

export function Waiting({ entries, review, definitions, asset }: Props): JSX.Element | null {
  const [run, setRun] = useState<AbortController>();
  const [problem, setProblem] = useState('');
  const waiting = review.parts.flatMap(({ cells }) => cells).filter(awaitsRerun);
  if (waiting.length === 0) return null;

  async function start(): Promise<void> {
    const [life, host] = [new AbortController(), createPageHost({ asset, link: () => undefined })];
    setRun(life);
    setProblem('');
    await rerunAll(
      waiting.map((each) => ({ entries, review: each })),
      {
        asset,
        definitions,
        signal: life.signal,
        onPython() {},
        onProblem: setProblem,
        onMark(task, { summary, work }) {
          const [cell, definition] = [
            { ...task.review.cell, host },
            definitions.get(task.review.cell.widget),
          ];
          if (!work) return setProblem(summary);
          // Another tab may have moved on meanwhile.
          if (!definition || host.read(workKey(cell)) !== entries.get(workKey(cell))) return;
          const opened = openCell(cell, definition, definition.migrate);
          const played = { rules: opened.current.rules, report: definition.assess(work, cell), work };
          writeCell(cell, { ...opened, [opened.best ? 'best' : 'current']: played });
          host.write(progressKey(cell.id), standingOf(cell, definition));
        },
      },
    );
    setRun(undefined);
  }

  const where = listOf(waiting.map(({ cell }) => cell.number ?? cell.label));
  return (
    <p class="work-message row">
      {`Your code in ${where} waits to be run again here, and earns nothing until it has been. `}
      <button
        type="button"
        class="button"
        onClick={({ detail }) => detail < 2 && (run ? run.abort() : start())}
      >
        {run ? 'Stop' : 'Run my code'}
      </button>{' '}
      <span role="status">{run ? 'Running…' : problem}</span>
    </p>
  );
}
