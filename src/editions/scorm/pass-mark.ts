import { PASS_MARK } from '../../core/rounds/pass-mark.ts';

/** In a package's own parameters, for a system that does not pass on the manifest's mark. */
export const PASS_PARAMETER = 'pass';
export const USUAL_PASS_MARK = PASS_MARK * 100;
