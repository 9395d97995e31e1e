import { examine } from '../../../src/core/transcript/check.ts';

export const load = async (): Promise<typeof examine> => examine;
