import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';

/** Among all that it knows, the detector takes a short Spanish file for Thai or Chinese. */
const ENCODINGS = ['utf-8', 'windows-1252'];

/** A user's file as text. The detector is 700 kB, so it is fetched only now. */
export async function textOfFile(bytes: Uint8Array): Promise<string> {
  const { chardet } = await import('jschardet');
  // A saved page's first accent may come after a megabyte of script.
  const options = { includeEncodings: ENCODINGS, maxBytes: Number.MAX_SAFE_INTEGER };
  // The decoder itself follows a byte-order mark, as UTF-16 has.
  return legacyHookDecode(bytes, chardet.detect(bytes, options).encoding ?? undefined);
}
