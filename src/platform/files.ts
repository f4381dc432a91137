import { isInLines } from '../formats/bundle';
import { csvOf, type Cell } from '../formats/csv';
import { checkFileSize, FILE_LIMITS } from '../formats/limits';
import { decodeText } from '../formats/text';

/** Controls, separators, and the marks that would make a name display in another order. */
const UNSAFE_IN_FILE_NAMES = /[\p{Cc}\\/:*?"<>|\u202a-\u202e\u2066-\u2069]+/gu;
/** They keep a name's direction in a sentence, and part nothing. */
const ISOLATES = /[\u2068\u2069]/g;
/** At four bytes each, these and an ending fit the 255 bytes that file systems allow. */
const MOST_CHARACTERS = 55;

export function safeFileName(name: string): string {
  const [, stem, ending] = /^(.*?)((?:\.[a-z]{1,12}){0,2})$/su.exec(name) ?? [];
  const safe = stem
    .replace(ISOLATES, '')
    .replace(UNSAFE_IN_FILE_NAMES, '-')
    .replace(/^[\s.-]+/, '');
  return ([...safe].slice(0, MOST_CHARACTERS).join('') || 'untitled') + ending;
}

export function download(fileName: string, content: string | Blob, type = 'application/json') {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([content], { type }));
  link.download = safeFileName(fileName);
  link.click();
  // Safari reads the blob after the click has returned.
  setTimeout(() => URL.revokeObjectURL(link.href), 10_000);
}

export const downloadTable = (fileName: string, rows: Cell[][]) =>
  download(fileName, csvOf(rows, navigator.language), 'text/csv');

export const pickFile = () =>
  new Promise<File | undefined>((resolve) => {
    const input = Object.assign(document.createElement('input'), { type: 'file', hidden: true });
    input.onchange = input.oncancel = () => {
      resolve(input.files?.[0]);
      input.remove();
    };
    // On iOS, an input that is not in the page may never report its file.
    document.body.append(input);
    input.click();
  });

const OPENING_BYTES = 1000;

export async function readFile(file: Blob): Promise<string> {
  const bytesOf = async (blob: Blob) => new Uint8Array(await blob.arrayBuffer());
  const opening = decodeText(await bytesOf(file.slice(0, OPENING_BYTES)));
  const mostBytes = isInLines(opening) ? FILE_LIMITS.bundleBytes : FILE_LIMITS.fileBytes;
  checkFileSize(file.size, mostBytes);
  return decodeText(await bytesOf(file), mostBytes);
}
