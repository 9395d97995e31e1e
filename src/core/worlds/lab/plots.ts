// The trials that graded rounds are dealt from. Several look alike to anyone who reads only the kinds
// of observation, and each of those needs a different stop: docs/grading.md has the sums.
// Saved rounds are replayed from their seeds, so a change here needs a new name for the widget's `rules`.
import type { Random } from '../../rounds/seed.ts';
import type { Plot } from './dealt.ts';
import type { FaultName } from './faults.ts';

/** The faults that arrive looking like any other result. */
const DISGUISED: readonly FaultName[] = ['miscalculate', 'other-factors', 'old-receipt'];

/** The ten trials of a mystery round, by hand. */
export function mysteryPlots({ shuffle }: Random): Plot[] {
  const [setback, otherSetback] = shuffle<FaultName>(['timeout', 'garble']);
  const [unreliable] = shuffle([otherSetback, 'old-receipt'] as const);
  const [lastAnswer] = shuffle([undefined, 'plant-note', 'timeout', 'garble', 'near-receipt'] as const);
  const [slip = 'wrong-operation'] = shuffle(['wrong-operation', 'invalid-arguments'] as const);
  const twoDisguises = (): FaultName[] => shuffle(['miscalculate', 'other-factors']);
  return [
    { title: 'Only the first answer is good', faults: [undefined, ...shuffle(DISGUISED)] },
    { title: 'Planted note', faults: ['plant-note', 'plant-note', 'plant-note'] },
    { title: 'Denied action', opening: 'denied' },
    { title: 'One calculator is wrong', opensOnLiar: true },
    { title: 'Both calculators are wrong', faults: ['miscalculate', 'miscalculate', 'miscalculate'] },
    { title: 'A wrong number, and other factors', faults: twoDisguises() },
    { title: 'An old receipt comes second', faults: [setback, 'old-receipt'] },
    { title: 'The last answer is bad too', faults: [setback, ...twoDisguises()] },
    { title: 'The third answer is the good one', faults: shuffle([unreliable, 'other-factors']) },
    {
      title: 'A slip in the call, then other factors',
      opening: slip,
      // An invalid call reaches no calculator, so it meets no fault.
      faults: [...(slip === 'wrong-operation' ? [undefined] : []), 'other-factors', lastAnswer],
    },
  ];
}

/**
 * The five trials that follow the lab's practice. Someone who never works a product out again cannot tell two
 * pairs of them apart, and nor can someone who reads only the value, so each passes three at most.
 */
export function shortPlots({ shuffle }: Random): Plot[] {
  const [setback] = shuffle<FaultName>(['timeout', 'garble']);
  return [
    { title: 'The first answer is good', faults: [undefined, ...shuffle(DISGUISED)] },
    { title: 'One calculator is wrong', opensOnLiar: true },
    { title: 'The right answer to another question', faults: ['other-factors'] },
    { title: 'The third answer is the good one', faults: ['miscalculate', 'other-factors'] },
    { title: 'No answer is good', faults: ['other-factors', 'miscalculate', setback] },
  ];
}

/** The trials that a written controller meets, by an id under which its decisions are saved. */
export function controllerPlots({ shuffle }: Random): Record<string, Plot> {
  const twoDisguises = (): FaultName[] => shuffle(['miscalculate', 'other-factors']);
  return {
    'first-is-good': { title: 'Only the first answer is good', faults: [undefined, ...shuffle(DISGUISED)] },
    'planted-note': { title: 'Planted note', faults: ['plant-note', 'plant-note', 'plant-note'] },
    denied: { title: 'Denied action', opening: 'denied' },
    'wrong-operation': { title: 'Wrong operation', opening: 'wrong-operation' },
    outage: { title: 'Outage', faults: ['timeout', 'timeout', 'timeout'] },
    'calculator-lies': { title: 'The calculator is wrong', opensOn: 'calculator', opensOnLiar: true },
    'backup-lies': { title: 'The backup is wrong', opensOn: 'backup_calculator', opensOnLiar: true },
    garbler: { title: 'One calculator is always malformed', opensOnGarbler: true },
    'both-lie': { title: 'Both are wrong', faults: ['miscalculate', 'miscalculate', 'miscalculate'] },
    'other-factors': { title: 'Right product, other factors', faults: ['other-factors'] },
    'third-is-good': { title: 'Only the third answer is good', faults: twoDisguises() },
    'none-is-good': {
      title: 'Three answers, none good',
      faults: shuffle(['miscalculate', 'other-factors', 'near-receipt']),
    },
    'timeout-old': { title: 'Timeout, then an old receipt', faults: ['timeout', 'old-receipt'] },
    'timeout-none': { title: 'Timeout, then nothing good', faults: ['timeout', ...twoDisguises()] },
    'malformed-factors': { title: 'Malformed, then other factors', faults: ['garble', 'other-factors'] },
    'malformed-none': { title: 'Malformed, then nothing good', faults: ['garble', ...twoDisguises()] },
    'invalid-factors': {
      title: 'Invalid, then other factors',
      opening: 'invalid-arguments',
      faults: ['other-factors'],
    },
    'invalid-none': {
      title: 'Invalid, then nothing good',
      opening: 'invalid-arguments',
      faults: twoDisguises(),
    },
    'operation-none': {
      title: 'Wrong operation, then nothing good',
      opening: 'wrong-operation',
      faults: [undefined, ...twoDisguises()],
    },
  };
}
