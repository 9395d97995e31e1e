import type { JSX } from 'preact';
import { pretty, sameJson } from '../../../src/core/text/json.ts';
import { replayRecord, type TrialRecord } from '../../../src/core/worlds/lab/record.ts';
import { hasSeenBoth, playToy, type ToyMove, toyMoves } from '../../../src/core/worlds/toy-model.ts';
import { Button, RunButton } from '../../controls/Button.tsx';
import { ObservationCard } from '../../controls/call/ObservationCard.tsx';
import { Status } from '../../controls/Status.tsx';
import { Toolbar } from '../../controls/Toolbar.tsx';
import { defineWidget, type ViewProps } from '../../host/define-widget.tsx';
import { freshTrial, readTrial, writeTrial } from '../../host/shared-trial.ts';
import { brief } from './brief.ts';
import { distanceOf, Model } from './Model.tsx';
import { work as definition, exampleIn, identify, isFinished, type Work } from './work.ts';

const LABELS: Record<ToyMove, string> = {
  'add-to-context': 'Add to context',
  train: 'Train one step',
  'new-conversation': 'New conversation',
};

const EFFECTS: Record<ToyMove, string> = {
  'add-to-context': 'The model reads the answer from its context. The weight has not moved.',
  train: 'The weight took one step down the slope.',
  'new-conversation': 'The context is gone. The weight is wherever training left it.',
};

function ContextVsWeights({ cell, work, save, reset }: ViewProps<Work>): JSX.Element {
  const record = readTrial(cell) ?? freshTrial({ ...cell.options, preset: undefined });
  const { attempts, scenario } = replayRecord(record);
  const attempt = attempts.at(-1);
  const moves = exampleIn(work.about) ? work.moves : [];
  const about = moves.length > 0 ? work.about : identify(attempt);
  const example = exampleIn(about);
  const isCurrent = about === identify(attempt);
  const latest = exampleIn(identify(attempt));
  const lastMove = moves.at(-1);

  const runCall = (): void => {
    const fresh = { ...record, preset: 'success' as const, moves: [] } satisfies TrialRecord;
    writeTrial(cell, { ...fresh, moves: [{ call: pretty(replayRecord(fresh).scenario.opening) }] });
    cell.announce('The call ran, and its observation is in the history.');
  };
  const make = (move: ToyMove): void => {
    save({ about, moves: [...moves, move] });
    const toy = example && playToy(example, [...moves, move]);
    if (toy && example)
      cell.announce(
        `${EFFECTS[move]} Weight ${brief(toy.weight)}. Answer ${brief(toy.answer)}, ${toy.isRight ? 'right' : distanceOf(toy, example)}.`,
      );
  };
  const startAgain = (): void => {
    cell.undoable(() => save({ moves: [], finished: isFinished(work) }), 'the model that you had trained');
    cell.announce(`A new model, beside ${latest?.question}.`, true);
  };

  return (
    <>
      <div class="te-pair">
        <div class="te-stack">
          <p class="te-label">{isCurrent ? 'In the history' : 'From an earlier trial'}</p>
          {isCurrent && attempt && <ObservationCard attempt={attempt} scenario={scenario} />}
          {!isCurrent && example && (
            <div class="te-note" data-tone="tool">
              <p class="te-task">
                {example.question} = {brief(example.target)}
              </p>
              {latest && !sameJson(latest, example) && (
                <p>
                  <Button onClick={startAgain}>{`Start again with ${latest.question}`}</Button>
                </p>
              )}
            </div>
          )}
          {!example && (
            <>
              <p class="te-muted">
                {attempt ? 'That observation has no value in it.' : 'Nothing yet: no call has been run.'}
              </p>
              <p>
                <RunButton onClick={runCall}>Run the call</RunButton>
              </p>
            </>
          )}
          <div class="te-row">
            {toyMoves.map((move, index) => (
              <Button
                key={move}
                disabled={!example}
                data-repeats={move === 'train' || undefined}
                data-focus={index === 0 || undefined}
                onClick={() => make(move)}
              >
                {LABELS[move]}
              </Button>
            ))}
          </div>
          {example && (
            <p class="te-toy-effect">
              {lastMove
                ? EFFECTS[lastMove]
                : 'One observation, and two quite different things to do with it.'}
            </p>
          )}
        </div>
        <Model example={example} moves={moves} />
      </div>
      {lastMove === 'new-conversation' && hasSeenBoth(moves) && (
        <p class="te-note" data-tone="pass">
          <Status of="pass">You have seen both. Only training outlasted the conversation.</Status>
        </p>
      )}
      <Toolbar
        hints={
          example && [
            'Add to context, then start a new conversation. What is left?',
            'Now train, and start another. What is left this time?',
          ]
        }
        erases="the model’s context and weight"
        onReset={() => {
          // A named trial belongs to the cell that ran it.
          if (!cell.options.trial) writeTrial(cell, undefined);
          reset();
        }}
      />
    </>
  );
}

export default defineWidget('context-vs-weights', definition, ContextVsWeights);
