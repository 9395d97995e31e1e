import type { JSX } from 'preact';
import type { Misreading } from '../../../src/core/rounds/misreading.ts';
import { useCell } from '../../host/cell.ts';
import { TAUGHT } from '../taught.ts';

export function Misread({ misreading }: { misreading: Misreading }): JSX.Element {
  const { what, lesson, path, section } = TAUGHT[misreading];
  const page = useCell().host.link(`${path}#${section}`);
  return (
    <span class="te-muted">
      {`Misread: ${what.toLowerCase()}. `}
      {page ? <a href={page}>{`See lesson ${lesson}`}</a> : `See lesson ${lesson}`}.
    </span>
  );
}
