import { withoutOverrides } from '../engine/characters';
import { signal } from './signal';

interface Toast {
  id: number;
  text: string;
  tone: 'note' | 'problem';
}

const READING_MS = 2500;
const MS_PER_CHARACTER = 55;

export const shownToast = signal<Toast | undefined>(undefined);
let count = 0;
let timer: ReturnType<typeof setTimeout> | undefined;

/** Shows a line for long enough to read it. A problem is announced as an alert. */
export function toast(text: string, tone: Toast['tone'] = 'note') {
  shownToast.set({ id: ++count, text: withoutOverrides(text), tone });
  clearTimeout(timer);
  timer = setTimeout(() => shownToast.set(undefined), READING_MS + text.length * MS_PER_CHARACTER);
}
