// What every exercise in code has: the switch, the editor, Run, hints and a hidden solution.

import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Mistake } from '../../../src/core/exercises/case.ts';
import { type InEachLanguage, LANGUAGE_NAMES, type Language } from '../../../src/core/exercises/language.ts';
import { useCell, type WorkDefinition, workKey } from '../../host/cell.ts';
import { readWork, saveWork } from '../../host/saved-work.ts';
import { Button } from '../Button.tsx';
import { CodeEditor } from '../CodeEditor.tsx';
import { RunControls } from '../RunControls.tsx';
import { Toolbar } from '../Toolbar.tsx';
import { type AnyRun, type CodeWork, type Draft, draftIn, isEdited, withDraft } from './drafts.ts';
import type { Exercise } from './exercise.ts';
import { LanguageSwitch } from './LanguageSwitch.tsx';
import { type LoadSolution, Solution } from './Solution.tsx';
import { type Trouble, useCodeRun } from './use-code-run.ts';

export const describeMistake = ({ line, message }: Trouble): string =>
  line ? `Line ${line}: ${message}` : message;

interface Props<Run> {
  readonly definition: WorkDefinition<CodeWork<Run>>;
  readonly exercise: Exercise<Run>;
  readonly language: Language;
  /** Names the editor, as in "Your controller". */
  readonly label: string;
  readonly hints: readonly (string | InEachLanguage)[];
  readonly solution: LoadSolution;
  readonly solutionLabel?: string;
  /** The id by which a mistake names this code, where it is one cell of several. */
  readonly ownCell?: string;
  describe?(trouble: Trouble): string;
  firstMistake(run: Run): Mistake | undefined;
  /** A new run, as a screen reader hears it. */
  summarise(run: Run): string;
  /** Shown beside Run. */
  readonly beside?: ComponentChildren;
  /** The last run's outcome. */
  readonly children: ComponentChildren;
}

export function CodeBench<Run extends AnyRun>(props: Props<Run>): JSX.Element {
  const { definition, exercise, language, ownCell, describe = describeMistake } = props;
  const cell = useCell();
  const latest = (): CodeWork<Run> => readWork(cell, definition);
  const write = (work: CodeWork<Run>): void => saveWork(cell, definition, work);
  const save = (change: Draft<Run>): void => write(withDraft(latest(), language, change));
  const draft = draftIn(latest(), language);
  const source = draft.source ?? exercise.starter(cell)[language];
  const [showsSolution, setShowsSolution] = useState(false);
  const { runner, runCode, trouble, python, hasRun, forget } = useCodeRun(
    exercise,
    language,
    source,
    (run) => {
      save({ run, imported: undefined });
      const mistake = props.firstMistake(run);
      cell.announce(`${props.summarise(run)} ${mistake ? describe(mistake) : ''}`);
    },
  );
  const mistake = draft.run && !draft.imported ? props.firstMistake(draft.run) : undefined;
  const fault = trouble ?? mistake;
  const isCurrent = trouble ? trouble.source === source : !isEdited(draft);

  function toggleSolution(): void {
    const work = latest();
    const report = definition.assess(work, cell);
    const hasPassed = report?.done && report.score === 1;
    if (!work.solutionOpened) write({ ...work, solutionOpened: hasPassed ? 'after-pass' : 'before-pass' });
    setShowsSolution(!showsSolution);
  }

  function reset(): void {
    forget();
    setShowsSolution(false);
    const blank = { source: undefined, run: undefined, imported: undefined };
    const left = { ...latest(), ...(language === 'python' ? { python: undefined } : blank) };
    if (Object.values(left).some((each) => each !== undefined)) write(left);
    else cell.host.write(workKey(cell), undefined);
    cell.announce('Reset.', true);
  }

  return (
    <>
      <div class="te-bench">
        <LanguageSwitch language={language} />
        <CodeEditor
          key={language}
          language={language}
          label={props.label}
          // Only once a run is over, so that the two downloads do not compete. On a touch screen the editor's
          // letters are larger, and its arrival would push the outcome out of sight.
          eager={hasRun && !matchMedia('(pointer: coarse)').matches}
          text={source}
          faultLine={isCurrent && fault?.cell === ownCell ? fault?.line : undefined}
          onChange={(next) => save({ source: next })}
          onRun={runCode}
        />
      </div>
      <div class="te-row" data-focus tabIndex={-1}>
        <RunControls runner={runner} onRun={runCode} />
        {python ? (
          <label class="te-row te-muted">
            <progress value={python.loaded} max={python.total} />
            {python.loaded < python.total
              ? `Loading Python (${Math.round(python.total / 1e6)} MB)`
              : 'Starting Python…'}
          </label>
        ) : (
          props.beside
        )}
      </div>
      {fault && (
        <p class="te-note te-fault" data-tone="fail" data-fault data-show role={trouble && 'alert'}>
          {describe(fault)}
        </p>
      )}
      {!trouble && props.children}
      <Toolbar
        hints={props.hints.map((hint) => (typeof hint === 'string' ? hint : hint[language]))}
        erases={`your ${LANGUAGE_NAMES[language]} code`}
        onReset={reset}
      >
        {!cell.host.hidesSolutions && (
          <Button kind="quiet" aria-expanded={showsSolution} onClick={toggleSolution}>
            {props.solutionLabel ?? 'Reference solution'}
          </Button>
        )}
      </Toolbar>
      {showsSolution && <Solution load={props.solution} language={language} />}
    </>
  );
}
