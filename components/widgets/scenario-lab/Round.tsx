import type { JSX } from 'preact';
import { RULES, rulesOf } from '../../../src/core/rounds/rules.ts';
import type { ScenarioFile } from '../../../src/core/scenario/file/format.ts';
import { guideTo } from '../../../src/core/scenario/play/guide.ts';
import { replayRound } from '../../../src/core/scenario/play/round.ts';
import {
  fingerprintOf,
  isRoundOf,
  type Round as Saved,
} from '../../../src/core/scenario/play/saved-round.ts';
import { DrawValue } from '../../controls/call/ObservationCard.tsx';
import { drawValue } from '../../controls/call/Value.tsx';
import { Disclosure } from '../../controls/Disclosure.tsx';
import { GradedRound, introduce } from '../../controls/round/GradedRound.tsx';
import type { ViewProps } from '../../host/define-widget.tsx';
import { roundSeed } from '../../host/round-seed.ts';
import type { Work } from './saved.ts';
import { Tools } from './Tools.tsx';
import { reportOn } from './work.ts';

export { grade } from './work.ts';

export type Props = ViewProps<Work> & { readonly file: ScenarioFile };

export function startRound({ cell, work: { round, lastRound }, save, file }: Props): void {
  const seed = roundSeed(cell, isRoundOf(file, round) ? round?.seed : undefined);
  const next: Saved = { scenario: fingerprintOf(file), seed, rules: RULES, played: [[]] };
  save({ round: next, lastRound: reportOn(file, round)?.done ? round : lastRound, draft: undefined });
  const [first] = replayRound(file, next) ?? [];
  if (first) cell.announce(introduce(first));
}

export function Round(props: Props): JSX.Element | null {
  const { work, save, file } = props;
  const { round } = work;
  const cases = replayRound(file, round);
  if (!round || !cases?.[0]) return null;
  // Past the last case is the summary.
  const current = cases[round.played.length - 1];
  return (
    <DrawValue.Provider value={drawValue}>
      <GradedRound
        key={round.seed}
        cases={cases}
        played={round.played}
        rules={rulesOf(round)}
        guide={guideTo(current ?? cases[0])}
        draft={work.draft}
        onDraft={(draft) => save({ draft })}
        onPlayed={(played) => save({ round: { ...round, played } })}
        onNewRound={() => startRound(props)}
        onReset={() => save({ round: undefined, lastRound: undefined, draft: undefined })}
      >
        {current && (
          <Disclosure summary="The tools">
            <Tools file={file} />
          </Disclosure>
        )}
      </GradedRound>
    </DrawValue.Provider>
  );
}
