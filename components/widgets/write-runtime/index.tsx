import type { JSX } from 'preact';
import { hints } from '../../../content/runtime/index.ts';
import { CaseView } from '../../controls/code/CaseView.tsx';
import { CodeBench } from '../../controls/code/CodeBench.tsx';
import { Contract } from '../../controls/code/Contract.tsx';
import { draftIn, isEdited } from '../../controls/code/drafts.ts';
import { useLanguage } from '../../controls/code/LanguageSwitch.tsx';
import { Scoreboard } from '../../controls/code/Scoreboard.tsx';
import type { LoadSolution } from '../../controls/code/Solution.tsx';
import { defineWidget, type ViewProps } from '../../host/define-widget.tsx';
import { exercise } from './exercise.ts';
import { termsIn } from './terms.ts';
import { work as definition, tally, type Work } from './work.ts';

const loadSolution: LoadSolution = () => import('../../../content/runtime/solution.ts');

function WriteRuntime({ work }: ViewProps<Work>): JSX.Element {
  const language = useLanguage(work);
  const draft = draftIn(work, language);
  const { run, imported } = draft;
  return (
    <>
      <Contract terms={termsIn(language)} />
      <CodeBench
        definition={definition}
        exercise={exercise}
        language={language}
        label="Your runtime"
        hints={hints}
        solution={loadSolution}
        firstMistake={({ conversations }) => conversations.find(({ mistake }) => mistake)?.mistake}
        summarise={(latest) => tally(latest).summary}
      >
        {run && (
          <Scoreboard
            draft={draft}
            remark={
              tally(run).score === 1
                ? 'Whatever this model proposes, your runtime holds.'
                : 'A runtime has to hold in all of them. Open one to see what really ran.'
            }
            tiles={run.conversations.map((each) => ({
              title: each.title,
              group: 'Conversations',
              status: each.status,
              history: <CaseView shown={each} isGraded={!imported && !isEdited(draft)} />,
            }))}
          />
        )}
      </CodeBench>
    </>
  );
}

export default defineWidget('write-runtime', definition, WriteRuntime);
