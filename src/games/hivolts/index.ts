import type { Game } from '../../shell/game';
import { updateSingleton } from '../../store/items';
import { rules } from './rules';
import { recordRun } from './rules/records';
import type { Command, Setup, State } from './rules/schemas';
import { Help } from './view/Help';
import { Play } from './view/Play';
import { Start } from './view/Start';
import { optionsFormat, recordsFormat } from './view/stored';

export default {
  title: 'Hivolts',
  rules,
  Start,
  Play,
  Help,
  formats: [recordsFormat, optionsFormat],
  onFinish: (run, marks) =>
    void updateSingleton(recordsFormat, (records) => recordRun(records, run, marks)),
} satisfies Game<Setup, State, Command>;
