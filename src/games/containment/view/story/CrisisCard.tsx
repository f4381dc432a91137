import { X } from 'lucide-react';
import { useEffect, useRef } from 'react';
import { countryName } from '../../../../language/countries';
import { dotted, paragraphOf } from '../../../../language/format';
import { playSound } from '../../../../platform/sound';
import { IconButton } from '../../../../ui/Button';
import { Caption } from '../../../../ui/layout';
import { Space } from '../../../../ui/text';
import { COUNTRY_IDS } from '../../../../world/countries';
import { SEQUELS } from '../../data/crises';
import type { Command } from '../../rules/setup';
import type { Crisis } from '../../rules/state';
import { actOf } from '../../rules/story/acts';
import { kindOf } from '../../rules/story/crises';
import { isAwaited, isBusy, sentToWork } from '../../rules/teams';
import { CRISIS_WORDS } from '../../words/crises';
import { sureText } from '../../words/effects';
import { SKILL_NAMES, teamName } from '../../words/story';
import { useAllKnown, useSend } from '../hooks';
import { ChoiceButton, Option } from './ChoiceButton';
import styles from './story.module.css';
import { CRISIS } from './words';

/** A crisis's three ways out, with none chosen. */
export function CrisisCard({ crisis, onClose }: { crisis: Crisis; onClose: () => void }) {
  const known = useAllKnown();
  const send = useSend();
  const card = useRef<HTMLElement>(null);
  useEffect(() => card.current?.focus({ preventScroll: true }), []);

  const { day, agency } = known;
  const { id, country, due } = crisis;
  const kind = kindOf(id);
  const [name, story, byTeam, other] = CRISIS_WORDS[id];
  function give(command: Command) {
    if (!send(command)) return;
    playSound('tap');
    onClose();
  }

  const teams = agency.teams.map((team, index) => {
    const { arrives, busyUntil } = sentToWork(known, team, country, kind.skill);
    const isLate = isAwaited(team, day) || arrives > due;
    const hitch =
      isLate && (isBusy(team, day) ? CRISIS.busy({ days: team.busyUntil - day }) : CRISIS.tooFar());
    const count = team.met[kind.skill];
    return (
      <Option
        key={index}
        label={CRISIS.team({ name: teamName(index) })}
        aria-disabled={Boolean(hitch)}
        onClick={() => give({ type: 'send', team: index, to: COUNTRY_IDS[country], crisis: id })}
      >
        <span>
          {hitch ||
            dotted(
              CRISIS.trip({ days: Math.max(0, arrives - day), busy: busyUntil - day }),
              count > 0 && CRISIS.practised({ count }),
            )}
        </span>
      </Option>
    );
  });

  return (
    <section
      ref={card}
      tabIndex={-1}
      aria-label={CRISIS.crisis()}
      data-stop="crisis"
      className={styles.crisis}
    >
      <header>
        <div>
          <Caption>{CRISIS.where({ country: countryName(country), days: due - day })}</Caption>
          <h2>{name()}</h2>
        </div>
        <IconButton icon={X} label={CRISIS.close()} onClick={onClose} />
      </header>
      <p>{story()}</p>
      {crisis.team === null ? (
        <>
          <p data-tone="bad">
            {paragraphOf(
              CRISIS.ifNothing({ effect: sureText(kind.lapse, known) }),
              SEQUELS[id]?.lapse && CRISIS.mayReturn(),
            )}
          </p>
          <div role="group" aria-label={byTeam()} className={styles.teams}>
            <p>
              <b>{byTeam()}</b>
              <Space />
              <span>
                {dotted(
                  actOf(known) !== 'contain' && SKILL_NAMES[kind.skill](),
                  sureText(kind.team, known),
                )}
              </span>
            </p>
            {teams}
          </div>
          <ChoiceButton
            label={other()}
            choice={kind.other}
            isLocal
            note={SEQUELS[id]?.other && CRISIS.mayReturn()}
            onChoose={() => give({ type: 'settle', crisis: id })}
          />
        </>
      ) : (
        <p data-tone="good">
          {CRISIS.onItsWay({
            name: teamName(crisis.team),
            days: agency.teams[crisis.team].arrives - day,
          })}
        </p>
      )}
    </section>
  );
}
