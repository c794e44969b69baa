import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { textOfFile } from '../file-text/index.ts';
import { interpret } from './interpret.ts';
import { MAX_FILE_BYTES, TOO_LARGE, Unreadable } from './limits.ts';
import type { Bytes, Chunks, Context, FileOutcome, Sheet } from './model.ts';
import { textSheet } from './text-sheet.ts';

const ZIP = [0x50, 0x4b, 0x03];
const OLD_OFFICE = [0xd0, 0xcf, 0x11, 0xe0];
const CHUNK_BYTES = 262_144;

const bytesOf = async (file: Bytes): Promise<Uint8Array> =>
  new Uint8Array(await file.arrayBuffer());

function chunksOf(file: Bytes): Chunks {
  return async (take) => {
    for (let at = 0; at < file.size; at += CHUNK_BYTES) {
      take(await bytesOf(file.slice(at, at + CHUNK_BYTES)));
    }
  };
}

async function archiveSheets(file: Bytes): Promise<Sheet[]> {
  const parts = await (await import('./archive.ts')).partsOf(file);
  if (parts.some(({ name }) => name === 'xl/workbook.xml')) {
    if (file.size > MAX_FILE_BYTES) throw new Unreadable(TOO_LARGE);
    return (await import('./workbook.ts')).workbookSheets(parts);
  }
  const { healthExportIn, healthSheet } = await import('./apple-health.ts');
  // Other office documents are archives of XML too.
  const isDocument = parts.some(({ name }) => ['mimetype', '[Content_Types].xml'].includes(name));
  const xml = isDocument ? undefined : healthExportIn(parts);
  if (xml) return [await healthSheet(xml)];
  throw new Unreadable(
    'Es un archivo comprimido, pero no un libro de Excel (.xlsx) ni la exportación de Salud de Apple. Descomprímelo o guárdalo como CSV.',
  );
}

/** By its first bytes, since names lie. */
async function sheetsOf(file: Bytes): Promise<Sheet[]> {
  const head = await bytesOf(file.slice(0, 200));
  const startsWith = (mark: number[]): boolean => mark.every((byte, at) => head[at] === byte);
  if (startsWith(OLD_OFFICE)) {
    throw new Unreadable(
      'Es un libro de Excel antiguo (.xls) o con contraseña. Guárdalo como .xlsx o CSV, sin contraseña.',
    );
  }
  if (startsWith(ZIP)) return archiveSheets(file);
  if (/^\s*<(\?xml|!doctype|html|HealthData)/i.test(legacyHookDecode(head))) {
    const { healthSheet } = await import('./apple-health.ts');
    return [await healthSheet({ size: file.size, chunks: chunksOf(file) })];
  }
  if (file.size > MAX_FILE_BYTES) throw new Unreadable(TOO_LARGE);
  return [textSheet(await textOfFile(await bytesOf(file)))];
}

function refusal(error: unknown): FileOutcome {
  if (error instanceof Unreadable) return { status: 'refused', reason: error.message };
  throw error;
}

/** While any setting has a `doubt`, the outcome is only a preview. */
export type OpenFile = (context: Context) => FileOutcome;

/** Goes through a file of weights once. What it returns can then be read with different choices. */
export async function openWeightFile(file: Bytes): Promise<OpenFile> {
  const sheets = await sheetsOf(file).catch(refusal);
  return (context) => {
    try {
      return Array.isArray(sheets) ? interpret(sheets, context) : sheets;
    } catch (error) {
      return refusal(error);
    }
  };
}
