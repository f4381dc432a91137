import type { Game } from '../../shell/game';
import { updateSingleton } from '../../store/items';
import { optionsFormat, recordsFormat, scenarioFormat } from './formats';
import { rules } from './rules';
import { addToRecords } from './rules/records';
import type { Command, Setup } from './rules/setup';
import type { State } from './rules/state';
import { Help } from './view/Help';
import { Play } from './view/Play';
import { Settings } from './view/Settings';
import { Start } from './view/start/Start';

const plague: Game<Setup, State, Command> = {
  title: 'Plague',
  rules,
  tickMs: 1000,
  Start,
  Play,
  Help,
  Settings,
  formats: [recordsFormat, optionsFormat, scenarioFormat],
  onFinish({ setup, state }, marks) {
    if (marks.length === 0)
      void updateSingleton(recordsFormat, (records) => addToRecords(records, setup, state));
  },
};

export default plague;
