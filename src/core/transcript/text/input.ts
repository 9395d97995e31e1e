import { legacyHookDecode } from '@exodus/bytes/encoding-browser.js';
import { MAX_BYTES, Refusal, TOO_LARGE } from '../refusal.ts';

/** A paste, or a file's bytes in any of the forms in which programs hold them. */
export type TranscriptInput = string | ArrayBufferLike | ArrayBufferView;

export function textOf(input: TranscriptInput, notes: string[]): string {
  const isText = typeof input === 'string';
  if (!isText && typeof input?.byteLength !== 'number')
    throw new Refusal('A transcript must be text or bytes. If you hold it as an object, use JSON.stringify.');
  const size = isText ? input.length * 3 > MAX_BYTES && new Blob([input]).size : input.byteLength;
  if (Number(size) > MAX_BYTES) throw new Refusal(TOO_LARGE);
  const text = isText ? input : legacyHookDecode(input);
  if (text.slice(0, 1000).includes('\0'))
    throw new Refusal(
      'This is not UTF-8 text, nor a UTF-16 file with a byte-order mark. Save it as UTF-8. If it is an archive, unpack it and choose the JSON inside.',
    );
  if (text.includes('\ufffd'))
    notes.push('Some characters could not be read, and show as \ufffd. Was the file saved as UTF-8?');
  return text.replace(/^\ufeff+/, '');
}
