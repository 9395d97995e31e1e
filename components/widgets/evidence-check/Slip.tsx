import type { JSX } from 'preact';
import type { JudgedCase, Judgement } from '../../../src/core/worlds/evidence/round.ts';
import type { LineName } from '../../../src/core/worlds/evidence/slip.ts';
import { Actor } from '../../controls/Actor.tsx';
import { Status } from '../../controls/Status.tsx';
import { AS_IS } from '../../host/as-is.ts';

interface Props {
  readonly slip: JudgedCase;
  onPoint(line: Judgement): void;
}

/** The receipt. Each line is a button until it has been judged, and is then marked. */
export function Slip({ slip: { lines, defect, judgement, mark, attempt }, onPoint }: Props): JSX.Element {
  const isWrong = (name: LineName): boolean =>
    Boolean(mark) && (name === defect?.lines[0] || (name === judgement && mark?.passed === true));
  return (
    <fieldset
      class="te-slip-of-paper"
      data-tone="tool"
      aria-label="The receipt. Press the line that is wrong."
    >
      <p class="te-label">
        <Actor is="tool" /> Receipt <code translate={AS_IS}>{attempt.call?.tool}</code>
      </p>
      {lines.map(({ name, label, shown }) => (
        <button
          key={name}
          type="button"
          class="te-row"
          data-line={name}
          data-wrong={isWrong(name) || undefined}
          data-chosen={name === judgement || undefined}
          disabled={Boolean(mark)}
          onClick={() => onPoint(name)}
        >
          <span>{label}</span>{' '}
          {isWrong(name) && <Status of="fail">{name === defect?.lines[0] ? 'wrong' : 'does not fit'}</Status>}{' '}
          {shown ? <b translate={AS_IS}>{shown}</b> : <i>(blank)</i>}
        </button>
      ))}
    </fieldset>
  );
}
