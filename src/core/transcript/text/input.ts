import { decode, encodingOf } from '../../text/decode.ts';
import { MAX_BYTES, Refusal, TOO_LARGE } from '../refusal.ts';

/** A paste, or a file's bytes in any of the forms in which programs hold them. */
export type TranscriptInput = string | ArrayBufferLike | ArrayBufferView;

function bytesOf(input: unknown): Uint8Array {
  if (ArrayBuffer.isView(input)) return new Uint8Array(input.buffer, input.byteOffset, input.byteLength);
  // Not `instanceof`, which fails for a buffer from another frame.
  if (/ArrayBuffer]$/.test(Object.prototype.toString.call(input)))
    return new Uint8Array(input as ArrayBuffer);
  throw new Refusal('A transcript must be text or bytes. If you hold it as an object, use JSON.stringify.');
}

function fromFile(bytes: Uint8Array, notes: string[]): string {
  if (bytes.length > MAX_BYTES) throw new Refusal(TOO_LARGE);
  const encoding = encodingOf(bytes);
  if (encoding === 'windows-1252')
    notes.push('The file is not UTF-8, so it was read as Windows-1252. Do its accented letters look right?');
  return decode(bytes, encoding);
}

function fromPaste(text: string): string {
  if (text.length * 3 > MAX_BYTES && new Blob([text]).size > MAX_BYTES) throw new Refusal(TOO_LARGE);
  if (!/^.{0,3}\0.\0/s.test(text)) return text;
  // UTF-16 that was read as UTF-8 on its way here survives only if it is all ASCII.
  const body = text.replace(/^(\ufffd\ufffd|ÿþ|þÿ)/, '');
  if (!/[\x80-\uffff]/.test(body)) return decode(new TextEncoder().encode(body));
  throw new Refusal(
    'This looks like UTF-16 that was read as UTF-8, which has damaged some characters. Give the file itself, or save it as UTF-8.',
  );
}

export function textOf(input: TranscriptInput, notes: string[]): string {
  const text = typeof input === 'string' ? fromPaste(input) : fromFile(bytesOf(input), notes);
  if (text.slice(0, 1000).includes('\0')) {
    throw new Refusal(
      'This is not UTF-8 or UTF-16 text. If it is an archive, unpack it and choose the JSON inside.',
    );
  }
  return text.replace(/^\ufeff+/, '');
}
