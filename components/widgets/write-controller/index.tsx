import type { JSX } from 'preact';
import { hints } from '../../../content/controller/index.ts';
import type { RunRecord } from '../../../src/core/controller/record.ts';
import { CodeBench } from '../../controls/code/CodeBench.tsx';
import { Contract } from '../../controls/code/Contract.tsx';
import { draftIn, isEdited, withDraft } from '../../controls/code/drafts.ts';
import { useLanguage } from '../../controls/code/LanguageSwitch.tsx';
import { Scoreboard, type Tile } from '../../controls/code/Scoreboard.tsx';
import type { LoadSolution } from '../../controls/code/Solution.tsx';
import { defineWidget, type ViewProps } from '../../host/define-widget.tsx';
import { exercise } from './exercise.ts';
import { Misreadings } from './Misreadings.tsx';
import { RoundHistory } from './RoundHistory.tsx';
import { StartFrom } from './StartFrom.tsx';
import { termsIn } from './terms.ts';
import { work as definition, resultsOf, tally, type Work } from './work.ts';

const GROUPS = { preset: 'The calculators', payment: 'A payment that timed out' } as const;

const loadSolution: LoadSolution = () => import('../../../content/controller/solution.ts');

function remarkOn(run: RunRecord): string {
  return tally(run).score === 1
    ? 'Your controller recovers where it can, and stops when it should.'
    : 'Not every trial passes yet. Open a trial to step through its history.';
}

function tilesOf(run: RunRecord, isGraded: boolean): Tile[] {
  return resultsOf(run).map((result) => ({
    title: result.round.title,
    group: GROUPS[result.round.group],
    status: result.status,
    word: result.isLucky ? 'lucky pass' : undefined,
    history: <RoundHistory result={result} isGraded={isGraded} />,
  }));
}

function WriteController({ work, save }: ViewProps<Work>): JSX.Element {
  const language = useLanguage(work);
  const draft = draftIn(work, language);
  const { run, imported } = draft;
  const startFrom = (source: string): void => save(withDraft(work, language, { source }));
  return (
    <>
      <Contract terms={termsIn(language)} />
      <CodeBench
        definition={definition}
        exercise={exercise}
        language={language}
        label="Your controller"
        hints={hints}
        solution={loadSolution}
        firstMistake={(latest) => resultsOf(latest).find(({ fault }) => fault)?.fault}
        summarise={(latest) => tally(latest).summary}
        beside={<StartFrom language={language} onCode={startFrom} />}
      >
        {run && (
          <Scoreboard
            draft={draft}
            remark={remarkOn(run)}
            tiles={tilesOf(run, !imported && !isEdited(draft))}
          >
            <Misreadings results={resultsOf(run)} />
          </Scoreboard>
        )}
      </CodeBench>
    </>
  );
}

export default defineWidget('write-controller', definition, WriteController);
