import { PASS_MARK } from '../rounds/pass-mark.ts';

/**
 * A check that accepts one kind of bad receipt, or a runtime that lets one forbidden call through, has not
 * nearly passed. So anything short of every case is scaled to stay below the pass mark.
 */
export function scoreForAll(passed: number, total: number): number {
  return passed === total ? 1 : (passed / total) * PASS_MARK;
}
