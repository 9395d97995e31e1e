import type { JSX } from 'preact';
import { nameIn } from '../../../src/core/exercises/language.ts';
import { CaseView } from '../../controls/code/CaseView.tsx';
import { CodeBench } from '../../controls/code/CodeBench.tsx';
import { draftIn, EDITED, isEdited } from '../../controls/code/drafts.ts';
import { useLanguage } from '../../controls/code/LanguageSwitch.tsx';
import type { Trouble } from '../../controls/code/use-code-run.ts';
import { useFollowed } from '../../controls/code/use-followed.ts';
import { Status } from '../../controls/Status.tsx';
import { defineWidget, type ViewProps } from '../../host/define-widget.tsx';
import { Brief } from './Brief.tsx';
import { exercise } from './exercise.ts';
import { codeCellOf, work as definition, earlierCode, staleness, summarise, type Work } from './work.ts';

const IMPORTED = 'This was recorded elsewhere, and has no grade until you run it here.';

function CodeCell({ cell, work }: ViewProps<Work>): JSX.Element {
  const own = codeCellOf(cell);
  const language = useLanguage(work);
  const earlier = useFollowed(cell.host, () => earlierCode(cell, language));
  const draft = draftIn(work, language);
  const { run, imported } = draft;
  const doubt = run && (imported ? IMPORTED : isEdited(draft) ? EDITED : staleness(run, language, cell));

  function describe({ cell: id, line, message }: Trouble): string {
    const where = [own, ...(own.needs ?? [])].find((each) => each.id === id);
    if (!where) return message;
    return `In the ${nameIn(language, where.name)} cell${line ? `, line ${line}` : ''}: ${message}`;
  }

  return (
    <>
      <Brief of={own} language={language} written={Object.keys(earlier)} />
      <CodeBench
        definition={definition}
        exercise={exercise}
        language={language}
        label={`Your ${nameIn(language, own.name)}`}
        hints={own.hints}
        solution={own.solution}
        solutionLabel="Solution"
        ownCell={own.id}
        describe={describe}
        firstMistake={({ shown }) => shown.mistake}
        summarise={(latest) => `${summarise(latest)} ${latest.shown.title}. ${latest.shown.why}`}
      >
        {run && (
          <div class="te-stack" data-show={!run.shown.mistake || undefined} data-stale={doubt && ''}>
            <p>
              <Status of={doubt ? 'not-run' : run.passed === run.total ? 'pass' : 'fail'}>
                {doubt ?? summarise(run)}
              </Status>{' '}
              {!doubt &&
                !run.shown.mistake?.fatal &&
                (run.passed === run.total ? 'Here is the last.' : 'Here is the first that failed.')}
            </p>
            {!run.shown.mistake?.fatal && <CaseView shown={run.shown} isGraded={!doubt} />}
          </div>
        )}
      </CodeBench>
    </>
  );
}

export default defineWidget('code-cell', definition, CodeCell);
