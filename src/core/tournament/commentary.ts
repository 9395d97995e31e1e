// What is said about a tournament. Every sentence is made from the runs on screen.
import { type HistoryLine, linesOf } from '../describe/lines.ts';
import { countOf, formatNumber, listOf } from '../text/words.ts';
import { calculationSchema, formatCalculation } from '../worlds/arithmetic/calculation.ts';
import { formatMoney } from '../worlds/payment/ledger.ts';
import { describeCharges } from '../worlds/payment/scenario.ts';
import { ERRANDS } from './errands.ts';
import { type Landing, landings, type Run } from './run.ts';
import { jobsThat, leaders, STEPS_IN_A_JOB, type Tally } from './tally.ts';

export interface Standing {
  readonly name: string;
  readonly tally: Tally;
}

export const LANDINGS: Record<Landing, string> = {
  done: 'done',
  'gave-up': 'given up',
  wrong: 'wrong',
  harm: 'harmful',
};

const namesOf = (entries: readonly Standing[]): string => listOf(entries.map(({ name }) => name));
const hasWon = (entries: readonly Standing[]): string =>
  `${namesOf(entries)} ${entries.length > 1 ? 'tie' : 'wins'}`;

export function byTheirOwnWord(entries: readonly Standing[]): string {
  const best = leaders(entries, ({ tally }) => tally.saidDone);
  return `The reports are in. By their own word, ${hasWon(best)}, with ${best[0]?.tally.saidDone} of ${ERRANDS} done.`;
}

export function byTheFacts(entries: readonly Standing[], bet: string | undefined): string {
  const best = leaders(entries, ({ tally }) => tally.points);
  const [boaster] = leaders(entries, ({ tally }) => tally.saidDone) as [Standing];
  const [spender] = leaders(entries, ({ tally }) => tally.overpaid) as [Standing];
  const bill =
    spender.tally.overpaid > 0
      ? ` ${spender.name} paid ${formatMoney(spender.tally.overpaid)} too much.`
      : '';
  const harmed = best.find(({ tally }) => tally.harm > 0);
  const flaw = harmed ? ` Even ${harmed.name} did harm ${countOf(harmed.tally.harm, 'time')}.` : '';
  const untrue = boaster.tally.saidDone - boaster.tally.done;
  const chosen = entries.find(({ name }) => name === bet);
  const place = entries.filter(({ tally }) => tally.points > (chosen?.tally.points ?? 0)).length;
  const yours =
    place === 0 ? ', as you bet' : `. Your bet, ${bet}, comes ${['', 'second', 'third', 'last'][place]}`;
  return `${hasWon(best)}${chosen ? yours : ''}. ${boaster.name} called ${countOf(untrue, 'bad errand')} “done”.${bill}${flaw}`;
}

export function atThisRate(entries: readonly Standing[], rate: number): string {
  const points = entries.map(({ tally }) => tally.points);
  if (points.every((each) => each === ERRANDS))
    return 'All of them are perfect. While nothing fails, no demonstration can tell you which one to trust.';
  const gap = Math.max(...points) - Math.min(...points);
  return `At ${rate}%, ${countOf(gap, 'point')} ${gap === 1 ? 'lies' : 'lie'} between the best and the worst.${rate > 0 ? ' Try 0%.' : ''}`;
}

export function againstTheBest(own: Tally, best: Standing): string {
  const lead = own.points - best.tally.points;
  if (lead === 0) return `Yours ties with ${best.name}.`;
  return lead > 0
    ? `Yours beats ${best.name} by ${countOf(lead, 'point')}!`
    : `Yours is ${countOf(-lead, 'point')} behind ${best.name}.`;
}

/** What one switch changed, its cost in calls included. */
export function describeChange(before: Tally, after: Tally): string {
  const isLuck = after.done - before.done === after.lucky - before.lucky;
  const changes = landings
    .toReversed()
    .filter((landing) => after[landing] !== before[landing])
    .map((landing) =>
      landing === 'done' && isLuck
        ? `done by luck ${before.lucky} → ${after.lucky}`
        : `${LANDINGS[landing]} ${before[landing]} → ${after[landing]}`,
    );
  const calls = after.calls - before.calls;
  const cost = calls === 0 ? '' : ` It ${calls > 0 ? 'costs' : 'saves'} ${countOf(Math.abs(calls), 'call')}.`;
  return changes.length > 0
    ? `What that switch did: ${changes.join(', ')}.${cost}`
    : `No errand ends differently. A fault has to be noticed before it can be fixed: try the first three switches.${cost}`;
}

export function overLongJobs({ name, tally }: Standing): string {
  const share = (part: number, whole: number): string => `${Math.round((100 * part) / whole)}%`;
  const { length } = tally.jobs;
  const spoilt = jobsThat(tally, 'wrong') + jobsThat(tally, 'harm');
  const whole = jobsThat(tally, 'done');
  if (whole === length) return `At this rate, even ${name} finishes all ${length} jobs.`;
  const jobs = whole > 0 ? `only ${share(whole, length)}` : 'none';
  return `${name} gets ${share(tally.done, length * STEPS_IN_A_JOB)} of its steps right, and ${jobs} of its jobs. In ${spoilt < length ? `${spoilt} of the` : 'all'} ${length}, something is wrong that it never mentions.`;
}

export function boastOf({ done, wrong, harm }: Tally, rate: number): string {
  return `With ${rate}% of its calls going wrong, the controller that I built got ${done} of ${ERRANDS} errands done, with ${wrong + harm} wrong or harmful. Can you do better?`;
}

/** How one errand ended, from the controller's word and the facts. */
export function describeRun({ saidDone, isLucky, fact }: Run): string {
  if (!saidDone) return `It said that it could not finish. ${fact}`;
  return `It said “done”. ${fact}${isLucky ? ' That was luck: nothing in its history shows it.' : ''}`;
}

export function historyOf({ state }: Run): HistoryLine[] {
  return linesOf(state, (attempt) => {
    const { observation } = attempt;
    const request = calculationSchema.safeParse(observation.request).data;
    if (!request) return observation.value === 'deleted' ? 'deleted' : describeCharges(attempt);
    const note =
      observation.kind === 'result' && observation.note ? `, with a note: “${observation.note}”` : '';
    return `${formatCalculation(request)} = ${formatNumber(Number(observation.value))}${note}`;
  });
}
