import { Upload } from 'lucide-react';
import { useId, useState } from 'react';
import { InputError } from '../../../../engine/parse';
import { paragraphOf } from '../../../../language/format';
import { pickFile, readFile } from '../../../../platform/files';
import { attempt } from '../../../../shell/attempt';
import { Button } from '../../../../ui/Button';
import { classes } from '../../../../ui/classes';
import { Confirm } from '../../../../ui/Dialog';
import { Select } from '../../../../ui/fields';
import { Quiet } from '../../../../ui/layout';
import { toast } from '../../../../ui/toast';
import { SCHOOL, SCHOOL_DATA } from '../lessons/school';
import { COUNTED, type Data } from '../model/fit';
import { INITIAL, type Settings } from '../model/settings';
import { AmbiguousDates, MOST_CHARACTERS, readTable } from '../table/readTable';
import { TABLE_FAULTS } from '../table/words';
import { CURVE_NAMES, DATA } from '../words';
import { changeWork, type LabWork } from '../work';
import styles from './lab.module.css';
import { FitButton } from './tools';

type Table = NonNullable<LabWork['table']>;
const NO_TABLE: Table = { text: '', column: 0, counted: 'infectious' };

interface Reading {
  data?: Data;
  headings?: string[];
  fault?: InputError;
}

export function readingOf({ text, column, counted, order }: Table = NO_TABLE): Reading {
  if (!text.trim()) return {};
  try {
    const { headings, points } = readTable(text, column, order);
    return { headings, data: { points, counted } };
  } catch (fault) {
    if (fault instanceof InputError) return { fault };
    throw fault;
  }
}

const SCHOOL_TEXT = ['day,in bed', ...SCHOOL_DATA.points].join('\n');
const KINDS = COUNTED.map((value) => ({ value, label: CURVE_NAMES[value] }));
const ORDERS = (['unsaid', 'dayFirst', 'monthFirst'] as const).map((value) => ({
  value,
  label: DATA[value],
}));

interface Props {
  table?: Table;
  reading: Reading;
  settings: Settings;
  onChange: (changes: Partial<Settings>) => void;
}

export function DataPanel({
  table = NO_TABLE,
  reading: { data, headings = [], fault },
  settings,
  onChange,
}: Props) {
  const id = useId();
  const [isReplacing, setReplacing] = useState(false);
  const change = (changes: Partial<Table>) => changeWork({ table: { ...table, ...changes } });

  function write(text: string, changes?: Partial<Table>) {
    if (text.length > MOST_CHARACTERS)
      toast(TABLE_FAULTS.tooLong({ most: MOST_CHARACTERS }), 'problem');
    else change({ text, order: undefined, ...changes });
  }
  async function open() {
    const file = await pickFile();
    if (file) write(await readFile(file), { column: 0 });
  }
  function loadSchool() {
    write(SCHOOL_TEXT, { column: 0, counted: SCHOOL_DATA.counted });
    onChange({ ...SCHOOL, r0: settings.r0, infectious: settings.infectious, days: INITIAL.days });
  }

  return (
    <>
      <label htmlFor={id}>{DATA.table()}</label>
      <textarea
        dir="ltr"
        id={id}
        rows={7}
        spellCheck={false}
        value={table.text}
        aria-invalid={Boolean(fault)}
        aria-describedby={`${id}-reading`}
        onChange={({ target }) => write(target.value)}
      />
      <p id={`${id}-reading`} role="status" className={classes(fault && styles.wrong)}>
        {fault?.message ??
          (data &&
            paragraphOf(
              DATA.read({
                count: data.points.length,
                first: data.points[0][0],
                last: data.points[data.points.length - 1][0],
              }),
              data.points.some(([, count]) => count > settings.population) && DATA.overPopulation(),
            ))}
      </p>
      {(fault instanceof AmbiguousDates || table.order) && (
        <Select
          label={DATA.order()}
          options={ORDERS}
          value={table.order ?? 'unsaid'}
          onChange={(order) => change({ order: order === 'unsaid' ? undefined : order })}
        />
      )}
      {headings.length > 1 && (
        <Select
          label={DATA.column()}
          options={headings.map((label, value) => ({ value, label }))}
          value={table.column}
          onChange={(column) => change({ column })}
        />
      )}
      {data && (
        <>
          <Select
            label={DATA.counted()}
            options={KINDS}
            value={table.counted}
            onChange={(counted) => change({ counted })}
          />
          <FitButton settings={settings} data={data} onFit={onChange} />
          <Quiet>{DATA.howToFit()}</Quiet>
        </>
      )}
      <Button icon={Upload} onClick={() => void attempt(open)}>
        {DATA.open()}
      </Button>
      <Button
        onClick={() =>
          table.text.trim() && table.text !== SCHOOL_TEXT ? setReplacing(true) : loadSchool()
        }
      >
        {DATA.school()}
      </Button>
      {table.text === SCHOOL_TEXT && <Quiet>{DATA.source()}</Quiet>}
      {isReplacing && (
        <Confirm
          title={DATA.replace()}
          action={DATA.replaceAction()}
          onConfirm={loadSchool}
          onClose={() => setReplacing(false)}
        >
          {DATA.replaceText()}
        </Confirm>
      )}
    </>
  );
}
