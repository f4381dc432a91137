import type { Game } from '../../shell/game';
import { updateSingleton } from '../../saves/items';
import { recordRun } from './rules/records';
import type { Command, Setup, State } from './rules/schemas';
import { Board } from './view/Board';
import { Help } from './view/Help';
import { Play } from './view/Play';
import { Start } from './view/Start';
import { optionsFormat, recordsFormat } from './formats';
import { wordedRules } from './words';

export default {
  title: 'Hivolts',
  rules: wordedRules,
  Start,
  Play,
  replay: { Board },
  Help,
  formats: [recordsFormat, optionsFormat],
  dailySetup: () => ({ mode: 'puzzle', grade: 'medium' }),
  onFinish: (run, marks) =>
    void updateSingleton(recordsFormat, (records) => recordRun(records, run, marks)),
} satisfies Game<Setup, State, Command>;
