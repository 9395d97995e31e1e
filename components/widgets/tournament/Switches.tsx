import type { JSX } from 'preact';
import { LANGUAGE_NAMES, languages } from '../../../src/core/exercises/language.ts';
import { codeFor } from '../../../src/core/tournament/code.ts';
import { HABITS, type Habit, habitNames } from '../../../src/core/tournament/habits.ts';
import { Disclosure } from '../../controls/Disclosure.tsx';
import { Verbatim } from '../../controls/Verbatim.tsx';
import { useCell } from '../../host/cell.ts';

interface Props {
  readonly habits: readonly Habit[];
  onChange(habits: Habit[]): void;
}

export function Switches({ habits, onChange }: Props): JSX.Element {
  const toggle = (habit: Habit): void =>
    onChange(habitNames.filter((each) => habits.includes(each) !== (each === habit)));
  return (
    <fieldset class="te-switches" aria-label="Your controller’s habits">
      {habitNames.map((habit) => (
        <button
          key={habit}
          type="button"
          role="switch"
          data-repeats
          aria-checked={habits.includes(habit)}
          onClick={() => toggle(habit)}
        >
          <i />
          {HABITS[habit]}
        </button>
      ))}
    </fieldset>
  );
}

export function AsCode({ habits }: Pick<Props, 'habits'>): JSX.Element {
  const workshop = useCell().host.link('workshop/#write-a-controller');
  return (
    <div>
      {languages.map((language) => (
        <Disclosure key={language} summary={`Your switches as ${LANGUAGE_NAMES[language]}`}>
          <Verbatim text={codeFor(habits, language)} />
          {workshop && <a href={workshop}>Carry on from this code in the workshop</a>}
        </Disclosure>
      ))}
    </div>
  );
}
