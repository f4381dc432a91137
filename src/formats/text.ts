import { fromJson } from '../engine/json';
import { checkFileSize, FILE_LIMITS } from './limits';
import { grouped } from '../engine/numbers';
import { InputError, messageOf } from '../engine/parse';

const OTHER_KINDS: [opening: string, kind: string][] = [
  ['\x89PNG', 'a picture'],
  ['\xff\xd8\xff', 'a picture'],
  ['GIF8', 'a picture'],
  ['%PDF', 'a PDF'],
  ['PK\x03\x04', 'a zip archive or an office document'],
  ['\x1f\x8b', 'a compressed archive'],
  ['{\\rtf', 'rich text'],
  ['<', 'a web page or XML'],
];

export const anotherKind = (kind = 'another kind of file') =>
  new InputError(`This is ${kind}, not a Patient Zero file.`);

/** JSON begins with an ASCII character, so UTF-16 shows itself even without a byte-order mark. */
export function encodingOf([first, second]: Uint8Array): string {
  if ((first === 0xff && second === 0xfe) || (first > 0 && second === 0)) return 'utf-16le';
  if ((first === 0xfe && second === 0xff) || (first === 0 && second > 0)) return 'utf-16be';
  return 'utf-8';
}

export function decodeText(bytes: Uint8Array): string {
  checkFileSize(bytes.length);
  const opening = String.fromCharCode(...bytes.subarray(0, 8));
  const other = OTHER_KINDS.find(([signature]) => opening.startsWith(signature));
  if (other) throw anotherKind(other[1]);
  try {
    // As a stream, so that a file that ends inside a character is later found to be cut short.
    return new TextDecoder(encodingOf(bytes), { fatal: true }).decode(bytes, { stream: true });
  } catch {
    throw new InputError(
      'This is not UTF-8 or UTF-16 text. If it is a Patient Zero file, save it again as UTF-8.',
    );
  }
}

/** Measures the text before it is parsed, since parsing is what costs the time and the stack. */
function isLeftOpen(text: string): boolean {
  let depth = 0;
  let values = 0;
  let isInString = false;
  for (let i = 0; i < text.length; i++) {
    const character = text[i];
    if (isInString) {
      if (character === '\\') i++;
      else if (character === '"') isInString = false;
    } else if (character === '"') isInString = true;
    else if (character === '}' || character === ']') depth--;
    else if (character === ',' || character === '{' || character === '[') {
      if (character !== ',' && ++depth > FILE_LIMITS.nesting) {
        throw new InputError(
          `This is nested too deeply: the limit is ${FILE_LIMITS.nesting} levels.`,
        );
      }
      if (++values > FILE_LIMITS.values) {
        throw new InputError(
          `This holds too many values: the limit is ${grouped(FILE_LIMITS.values)}.`,
        );
      }
    }
  }
  return depth > 0;
}

export function readJson(raw: string): unknown {
  checkFileSize(raw.length);
  // `trim` also takes a byte-order mark.
  const text = raw.trim();
  if (!text) throw new InputError('This file is empty.');
  if (!/^[{[]/.test(text)) throw anotherKind();
  if (isLeftOpen(text)) {
    throw new InputError('This was cut short: it ends before its brackets and quotes are closed.');
  }
  try {
    return fromJson(text);
  } catch (error) {
    throw new InputError(`This is not valid JSON: ${messageOf(error)}`);
  }
}
