// The kinds of code cell. An author chooses one and supplies its cases.
import { hash32 } from '../../text/hash.ts';
import type { PresetName } from '../../worlds/lab/presets.ts';
import type { Case } from '../case.ts';
import type { Program } from '../program.ts';
import { playLoop } from './loop.ts';
import { playMoves } from './moves.ts';
import { judgeReceipt, type ReceiptCase, type ReceiptRules } from './receipt.ts';

export type Grading =
  | { readonly kind: 'loop'; readonly presets: readonly PresetName[] }
  | ({ readonly kind: 'receipts'; readonly cases: readonly ReceiptCase[] } & ReceiptRules)
  | { readonly kind: 'moves'; readonly tasks: readonly string[] };

export interface CellScore {
  readonly passed: number;
  readonly total: number;
  /** The first case that failed or, if none did, the last. */
  readonly shown: Case;
}

function play(program: Program, grading: Grading, seed: number): Case[] {
  switch (grading.kind) {
    case 'loop':
      return grading.presets.map((preset) => playLoop(program, preset, hash32(`${preset} ${seed}`)));
    case 'receipts':
      return grading.cases.map((each) => judgeReceipt(program, grading, each));
    case 'moves':
      return playMoves(program, grading.tasks, seed);
  }
}

export function gradeCell(program: Program, grading: Grading, seed: number): CellScore {
  const cases = play(program, grading, seed);
  const failed = cases.filter(({ status }) => status !== 'pass');
  const shown = failed[0] ?? cases.at(-1);
  if (!shown) throw new RangeError('A code cell needs at least one case.');
  return { passed: cases.length - failed.length, total: cases.length, shown };
}
