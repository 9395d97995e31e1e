import type { JSX } from 'preact';
import { misreadingsIn } from '../../../src/core/controller/misreadings.ts';
import type { RoundResult } from '../../../src/core/controller/score.ts';
import { countOf } from '../../../src/core/text/words.ts';
import { Misread } from '../../controls/round/Misread.tsx';

export function Misreadings({ results }: { results: readonly RoundResult[] }): JSX.Element | null {
  const misreadings = misreadingsIn(results);
  if (misreadings.length === 0) return null;
  return (
    <ul class="te-misreadings" aria-label="What your controller misread">
      {misreadings.map(([misreading, count]) => (
        <li key={misreading}>
          <b>{countOf(count, 'trial')}</b> <Misread misreading={misreading} />
        </li>
      ))}
    </ul>
  );
}
