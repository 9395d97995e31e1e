/** One line of a debrief. */
export interface Remark {
  readonly tone: 'good' | 'costly' | 'plain';
  readonly text: string;
  /** The number of the attempt that it is about, unless the text says. */
  readonly attempt?: number;
  /** It is about the step to that attempt from the one before. */
  readonly isStep?: true;
}

export const good = (text: string): Remark => ({ tone: 'good', text });
export const costly = (text: string): Remark => ({ tone: 'costly', text });
export const plain = (text: string): Remark => ({ tone: 'plain', text });

/** A move made twice is remarked on once. */
export function distinct(remarks: readonly (Remark | undefined)[]): Remark[] {
  return [...new Map(remarks.flatMap((remark) => (remark ? [[remark.text, remark]] : []))).values()];
}
