import type { JSX } from 'preact';
import type { InEachLanguage, Language } from '../../../src/core/exercises/language.ts';
import { useOnDemand } from '../../host/on-demand.ts';
import { Highlighted } from './Highlighted.tsx';

/** Each solution is a module of its own, which no page fetches until it is asked for. */
export type LoadSolution = () => Promise<{ readonly solution: InEachLanguage }>;

export function Solution({ load, language }: { load: LoadSolution; language: Language }): JSX.Element {
  const { loaded, problem } = useOnDemand(load);
  if (problem) return <p class="te-muted">The solution did not load. Reload to try again.</p>;
  if (!loaded) return <p hidden aria-busy />;
  return (
    <div class="te-editor" data-solution>
      <Highlighted text={loaded.solution[language].trimEnd()} language={language} />
    </div>
  );
}
