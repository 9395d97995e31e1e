/**
 * For `translate`, on what the reader has to match or type. A browser's property wants false, which the
 * server's renderer would leave out, so that gets the attribute's own word.
 */
export const AS_IS = (typeof document === 'undefined' ? 'no' : false) as false;
