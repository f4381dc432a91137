import { checkFileSize } from '../formats/limits';
import { decodeText } from '../formats/text';

/** Controls, separators, and the marks that would make a name display in another order. */
const UNSAFE_IN_FILE_NAMES = /[\p{Cc}\\/:*?"<>|\u202a-\u202e\u2066-\u2069]+/gu;
/** At four bytes each, these and an ending fit the 255 bytes that file systems allow. */
const MOST_CHARACTERS = 55;

export function safeFileName(name: string): string {
  const [, stem, ending] = /^(.*?)((?:\.[a-z]{1,12}){0,2})$/su.exec(name) ?? [];
  const safe = stem.replace(UNSAFE_IN_FILE_NAMES, '-').replace(/^[\s.-]+/, '');
  return ([...safe].slice(0, MOST_CHARACTERS).join('') || 'untitled') + ending;
}

export function download(fileName: string, text: string, type = 'application/json') {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([text], { type }));
  link.download = safeFileName(fileName);
  link.click();
  // Safari reads the blob after the click has returned.
  setTimeout(() => URL.revokeObjectURL(link.href), 10_000);
}

export const pickFile = () =>
  new Promise<File | undefined>((resolve) => {
    const input = document.createElement('input');
    input.type = 'file';
    input.onchange = () => resolve(input.files?.[0]);
    input.oncancel = () => resolve(undefined);
    input.click();
  });

export async function readFile(file: Blob): Promise<string> {
  checkFileSize(file.size);
  return decodeText(new Uint8Array(await file.arrayBuffer()));
}

/** Takes files dropped anywhere on the page, which the browser would otherwise leave it to show. */
export function watchDrops(onFiles: (files: File[]) => void) {
  const take = (event: DragEvent) => {
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    if (event.type === 'drop') onFiles([...event.dataTransfer.files]);
  };
  addEventListener('dragover', take);
  addEventListener('drop', take);
  return () => {
    removeEventListener('dragover', take);
    removeEventListener('drop', take);
  };
}
