import { STAT_LOOKS_WORDS } from './words';

/** The three stats, in the order that history records them. */
export const STAT_LOOKS = [
  {
    id: 'infectivity',
    name: STAT_LOOKS_WORDS.infectivity,
    colour: 'var(--disease-text)',
    dash: undefined,
  },
  { id: 'severity', name: STAT_LOOKS_WORDS.severity, colour: 'var(--action)', dash: '7 4' },
  { id: 'lethality', name: STAT_LOOKS_WORDS.lethality, colour: 'var(--violet)', dash: '2 3' },
] as const;
