import { Swords } from 'lucide-react';
import * as v from 'valibot';
import { Button } from '../../../../ui/Button';
import { Dialog } from '../../../../ui/Dialog';
import { Segmented, TextField } from '../../../../ui/fields';
import { Caption, Quiet, Stack } from '../../../../ui/layout';
import { useLasting } from '../../../../ui/useLasting';
import { SEATS, STRENGTHS } from '../../data/duel';
import { MOST_NAME_LENGTH } from '../../rules/setup';
import { SEAT_NAMES } from '../../words/duel';
import { DIFFICULTY_NAMES } from '../../words/names';
import { useBeginDuel } from './useBeginDuel';
import { NEW_DUEL } from './words';

const WAYS = ['computer', 'device', 'link'] as const;
const choicesSchema = v.object({
  way: v.picklist(WAYS),
  seat: v.picklist(SEATS),
  strength: v.picklist(STRENGTHS),
  name: v.string(),
});

export function NewDuel({ onClose }: { onClose: () => void }) {
  const begin = useBeginDuel();
  const [choices, setChoices] = useLasting('new duel', choicesSchema, {
    way: 'computer',
    seat: 'disease',
    strength: 'easy',
    name: '',
  });
  const { way, seat, strength, name } = choices;
  const change = (part: Partial<typeof choices>) => setChoices({ ...choices, ...part });
  const footer = (
    <Button
      kind="primary"
      icon={Swords}
      onClick={() =>
        begin({
          seat,
          against: way === 'computer' ? strength : way,
          ...(way === 'link' && { name }),
        })
      }
    >
      {NEW_DUEL.begin()}
    </Button>
  );
  return (
    <Dialog title={NEW_DUEL.title()} onClose={onClose} footer={footer}>
      <Stack gap={8}>
        <p>{NEW_DUEL.line()}</p>
        <Segmented
          label={NEW_DUEL.against()}
          options={WAYS.map((value) => ({ value, label: NEW_DUEL[value] }))}
          value={way}
          onChange={(way) => change({ way })}
        />
        {way !== 'computer' && <Quiet>{NEW_DUEL[`${way}Line`]()}</Quiet>}
        {way !== 'device' && (
          <>
            <Caption>{NEW_DUEL.seat()}</Caption>
            <Segmented
              label={NEW_DUEL.seat()}
              options={SEATS.map((value) => ({ value, label: SEAT_NAMES[value] }))}
              value={seat}
              onChange={(seat) => change({ seat })}
            />
          </>
        )}
        {way === 'computer' && (
          <>
            <Caption>{NEW_DUEL.strength()}</Caption>
            <Segmented
              label={NEW_DUEL.strength()}
              options={STRENGTHS.map((value) => ({ value, label: DIFFICULTY_NAMES[value] }))}
              value={strength}
              onChange={(strength) => change({ strength })}
            />
          </>
        )}
        {way === 'link' && (
          <TextField
            label={NEW_DUEL.name()}
            maxLength={MOST_NAME_LENGTH}
            value={name}
            onChange={(name) => change({ name })}
          />
        )}
      </Stack>
    </Dialog>
  );
}
