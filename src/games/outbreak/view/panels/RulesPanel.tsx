import { useState } from 'react';

import { Select } from '../../../../ui/fields';
import { Quiet } from '../../../../ui/layout';
import { NumberField } from '../../../../ui/NumberField';
import { INTELLIGENCES, type Intelligence } from '../../data/traits';
import { FIELDS, percent, withShare } from '../../rules/settings';
import { useSettings } from '../hooks';
import styles from './panels.module.css';
import { ResetSettings } from './ResetSettings';

const ROWS = [
  ['equal', 'Equal numbers'],
  ['morePeople', 'The person has more company'],
  ['moreZombies', 'The zombie has more company'],
] as const;
const OUTCOMES = ['Bitten %', 'Killed %', 'Escape %'];
const NUMBERS = [
  ['findRate', 'Find rate %'],
  ['sight', 'Sight, cells'],
  ['stamina', 'Human stamina'],
  ['energy', 'Zombie energy'],
] as const;
const MINDS: Record<Intelligence, string> = {
  shambling: 'Shambling: at random',
  distracted: 'Distracted: chases half the time',
  direct: 'Direct: straight at you (Classic)',
  cunning: 'Cunning: finds a way round walls',
};

export function RulesPanel() {
  const [settings, change] = useSettings();
  // A new key also clears the fields that hold a bad value.
  const [resets, setResets] = useState(0);
  return (
    <div className={styles.columns}>
      <div key={resets}>
        {ROWS.map(([row, legend]) => (
          <fieldset key={row} className={styles.row}>
            <legend>{legend}</legend>
            {OUTCOMES.map((label, column) => (
              <NumberField
                key={label}
                label={label}
                value={settings[row][column]}
                schema={percent}
                onChange={(value) => change({ [row]: withShare(settings[row], column, value) })}
              />
            ))}
          </fieldset>
        ))}
      </div>
      <div>
        <div key={resets} className={styles.pairs}>
          {NUMBERS.map(([name, label]) => (
            <NumberField
              key={name}
              label={label}
              value={settings[name]}
              schema={FIELDS[name]}
              onChange={(value) => change({ [name]: value })}
            />
          ))}
        </div>
        <Quiet>Stamina is steps run before a rest, energy is turns without a bite. 0 is off.</Quiet>
        <Select
          label="Zombie intelligence"
          value={settings.intelligence}
          options={INTELLIGENCES.map((value) => ({ value, label: MINDS[value] }))}
          onChange={(intelligence) => change({ intelligence })}
        />
        <ResetSettings onReset={() => setResets(resets + 1)} />
      </div>
    </div>
  );
}
