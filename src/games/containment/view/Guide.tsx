import { Play } from 'lucide-react';
import { useEffect } from 'react';
import { countryInText } from '../../../language/countries';
import { updateSingleton } from '../../../saves/items';
import { useSingleton } from '../../../saves/useStored';
import { useClock } from '../../../shell/hooks';
import { Button } from '../../../ui/Button';
import { Row } from '../../../ui/layout';
import { COUNTRY_IDS } from '../../../world/countries';
import { termsOf } from '../data/editions';
import { GUIDED_POLICY } from '../data/guide';
import { optionsFormat } from '../formats';
import type { Crisis } from '../rules/state';
import { actOf, openOffer } from '../rules/story/acts';
import { unanswered } from '../rules/story/crises';
import { useAllKnown, useHasGiven, useSend } from './hooks';
import styles from './map/map.module.css';
import type { Desk } from './orders/desk';
import orders from './orders/orders.module.css';
import { GUIDE } from './words';

const [FIRST, SECOND] = GUIDED_POLICY;
/** The days for which the guide points at a government. */
const NEWS_DAYS = 8;

/** The guide follows what has been done, in whatever order and on whatever day. */
function useStep() {
  const known = useAllKnown();
  const isGuided = useSingleton(optionsFormat)?.guide;
  const hasSent = useHasGiven(({ type }) => type === 'send');
  const hasRuled = useHasGiven(({ type }) => type === 'rule');
  const hasTiers = useHasGiven((it) => it.type === 'rule' && it.above > 0);
  const hasLeant = useHasGiven(({ type }) => type === 'lean');
  const { day, agency, crises, news, mode, ending } = known;
  if (!isGuided || mode === 'textbook' || ending || known.duel || !termsOf(agency).hasStory)
    return undefined;
  if (crises.length === 1 && unanswered(known).length === 1) return 'crisis';
  if (!hasSent && crises.length === 0) return 'send';
  if (!hasRuled) return 'policy';
  if (day === 0) return 'go';
  if (actOf(known) !== 'contain' && !openOffer(known) && !hasTiers) return 'tiers';
  const isFresh = news.some((it) => it.type === 'temper' && day - it.day < NEWS_DAYS);
  return isFresh && agency.governments.length === 1 && agency.influence > 0 && !hasLeant
    ? 'government'
    : undefined;
}

interface Props {
  /** The player is in the middle of something. */
  isHidden: boolean;
  desk: Desk;
  onDesk: (change: Partial<Desk>) => void;
  onSelect: (country: number) => void;
  onCrisis: (crisis: Crisis) => void;
}

/** Every game waits on its first day. In the first game, this also brings in each idea as it matters. */
export function Guide({ isHidden, desk, onDesk, onSelect, onCrisis }: Props) {
  const next = useStep();
  const known = useAllKnown();
  const { day, mode, origin, crises, agency } = known;
  const isFirstDay = day === 0 && mode !== 'textbook';
  const { paused, setPaused } = useClock();
  const send = useSend();
  const mustWait = isFirstDay || next === 'crisis' || next === 'tiers';
  useEffect(() => {
    if (mustWait) setPaused(true);
  }, [mustWait, setPaused]);

  const start = (
    <Button kind="primary" icon={Play} onClick={() => setPaused(false)}>
      {isFirstDay ? GUIDE.startTheClock() : GUIDE.goOn()}
    </Button>
  );
  const government = agency.governments.at(0)?.country;
  if (isHidden || known.duel || (next === 'government' && desk.country === government)) return null;
  if (!next)
    return (
      paused &&
      !known.ending && (
        <div className={styles.prompt} data-covers-map>
          {start}
        </div>
      )
    );

  const drafting =
    ([above, levels]: typeof FIRST) =>
    () =>
      onDesk({ country: undefined, above, draft: { above, levels } });
  const steps = {
    send: [
      GUIDE.send({ place: countryInText(origin) }),
      GUIDE.sendTeamThere(),
      () => send({ type: 'send', team: 0, to: COUNTRY_IDS[origin] }),
    ],
    policy: [GUIDE.policy(), GUIDE.draftAPolicy(), drafting(FIRST)],
    go: [GUIDE.go()],
    crisis: [GUIDE.crisis(), GUIDE.openTheCrisis(), () => onCrisis(crises[0])],
    tiers: [GUIDE.tiers(), GUIDE.draftAPolicy(), drafting(SECOND)],
    government: [
      GUIDE.government(),
      GUIDE.showMe(),
      () => government !== undefined && onSelect(government),
    ],
  } as const;
  const [text, action, act] = steps[next];
  return (
    <section aria-label={GUIDE.guide()} data-stop="guide" className={styles.guide} data-covers-map>
      <p aria-live="polite">{text}</p>
      <Row>
        {act ? (
          <Button kind="primary" onClick={act}>
            {action}
          </Button>
        ) : (
          start
        )}
        <Button
          kind="quiet"
          onClick={() => void updateSingleton(optionsFormat, (old) => ({ ...old, guide: false }))}
        >
          {GUIDE.skipGuide()}
        </Button>
      </Row>
    </section>
  );
}

/** The guide's word on a draft, beside the button that gives it. */
export function DraftHint() {
  const next = useStep();
  if (next !== 'policy' && next !== 'tiers') return null;
  return (
    <p role="status" className={orders.hint}>
      {GUIDE.changeStrengthsIf()}
    </p>
  );
}
