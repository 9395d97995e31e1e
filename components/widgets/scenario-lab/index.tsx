import type { JSX } from 'preact';
import { scenarios } from '../../../content/scenarios/index.ts';
import { allowanceOf, taskText } from '../../../src/core/scenario/play/brief.ts';
import { guideTo } from '../../../src/core/scenario/play/guide.ts';
import { countOf } from '../../../src/core/text/words.ts';
import { DrawValue } from '../../controls/call/ObservationCard.tsx';
import { drawValue } from '../../controls/call/Value.tsx';
import { Disclosure } from '../../controls/Disclosure.tsx';
import { GradedRound } from '../../controls/round/GradedRound.tsx';
import { defineWidget, type ViewProps } from '../../host/define-widget.tsx';
import { Tools } from './Tools.tsx';
import { work as definition, fileOf, type Work } from './work.ts';

function ScenarioLab(props: ViewProps<Work>): JSX.Element {
  const file = fileOf(props.cell.options);
  const cases =
    file.cases.length > 1 ? `There are ${file.cases.length} cases, shuffled. In each, you` : 'You';
  const tools = <Tools file={file} />;
  return (
    <DrawValue.Provider value={drawValue}>
      {![...scenarios.values()].includes(file) && (
        <p class="te-note te-muted" data-own>
          {`“${file.title}” is an instructor’s own scenario. Its words are theirs, and not the course’s.`}
        </p>
      )}
      <GradedRound
        {...props}
        definition={definition}
        guideTo={guideTo}
        beside={<Disclosure summary="The tools">{tools}</Disclosure>}
      >
        <p class="te-task">{taskText(file)}</p>
        {tools}
        <p>
          {`${cases} have ${countOf(allowanceOf(file), 'attempt')}, and the first is made for you. Stop as soon as you have enough: a call that you did not need loses the case.`}
        </p>
      </GradedRound>
    </DrawValue.Provider>
  );
}

export default defineWidget('scenario-lab', definition, ScenarioLab);
