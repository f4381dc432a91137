import { messages, type PlainMessage } from './messages';

const kind = <const Name extends string, const InText extends string>(
  name: Name,
  inText: InText,
) => ({ name, inText });

export const KINDS: Partial<Record<string, Record<'name' | 'inText', PlainMessage>>> = messages(
  'app.kinds',
  {
    autosave: kind('Autosave', 'autosave'),
    calendar: kind('Past dailies', 'calendar of dailies'),
    dailies: kind('Dailies', 'dailies'),
    disease: kind('Disease', 'disease'),
    draft: kind('Draft', 'draft'),
    lessons: kind('Lab work', 'lab work'),
    level: kind('Level', 'level'),
    limits: kind('Limits', 'limits'),
    options: kind('Options', 'options'),
    records: kind('Records', 'records'),
    run: kind('Run', 'run'),
    scenario: kind('Scenario', 'scenario'),
    settings: kind('Settings', 'settings'),
  },
);

/** A kind of stored item. One from a later version goes by its id. */
export const kindName = (id: string) => KINDS[id]?.name() ?? id;
export const kindInText = (id: string) => KINDS[id]?.inText() ?? id;
