import { Play } from 'lucide-react';
import { useEffect } from 'react';
import { updateSingleton } from '../../../saves/items';
import { useSingleton } from '../../../saves/useStored';
import { useClock } from '../../../shell/hooks';
import { Button } from '../../../ui/Button';
import { Row } from '../../../ui/layout';
import { COUNTRY_IDS, nameInText } from '../../../world/countries';
import { NO_ORDERS, ORDERS } from '../data/orders';
import { optionsFormat } from '../formats';
import type { Known } from '../rules/known';
import { useKnown, useSend } from './hooks';
import styles from './map/map.module.css';
import { directiveOf, type Desk } from './orders/desk';
import type { Report } from './reports/Reports';

interface Props {
  desk: Desk;
  onDesk: (change: Partial<Desk>) => void;
  onOpen: (report: Report) => void;
}

/** The guide follows what has been done, in whatever order, so it never asks for it twice. */
function stepOf({ agency, day, mode }: Known) {
  if (mode === 'textbook' || day > 0) return undefined;
  if (agency.teams.every(({ to }) => to === null)) return 'team';
  if (ORDERS.every((order) => agency.ordered[order].every((level) => level === 0))) return 'order';
  if (agency.rules.every((rule) => ORDERS.every((order) => rule[order] === 0))) return 'rule';
  return agency.vaccine.funding === 0 ? 'vaccine' : 'go';
}

const FIRST_ORDER = { testing: 3, tracing: 3, masks: 3, distancing: 3, travel: 2, relief: 2 };
const FIRST_RULE = { ...NO_ORDERS, testing: 2, tracing: 3, masks: 3, distancing: 1 };

/** Every game waits on its first day. In the first game, this also leads through the opening moves. */
export function Guide({ desk, onDesk, onOpen }: Props) {
  const isGuided = useSingleton(optionsFormat)?.guide;
  const next = useKnown(stepOf);
  const origin = useKnown((known) => known.origin);
  const { paused, setPaused } = useClock();
  const send = useSend();
  const isFirstDay = next !== undefined;
  useEffect(() => {
    if (isFirstDay) setPaused(true);
  }, [isFirstDay, setPaused]);

  if (!next || !paused || isGuided === undefined) return null;
  const start = (
    <Button kind="primary" icon={Play} onClick={() => setPaused(false)}>
      Start the clock
    </Button>
  );
  if (!isGuided) return <div className={styles.prompt}>{start}</div>;

  const steps = {
    team: {
      text: `Something is spreading in ${nameInText(origin)}, and reports show only a little of it. A field team finds cases, studies them and slows the spread.`,
      action: 'Send a team there',
      act: () => send({ type: 'send', team: 0, to: COUNTRY_IDS[origin] }),
    },
    order: {
      text: 'An outbreak shrinks only while each case infects fewer than 1. Orders take slices off that number. Hit hard while it is in one country.',
      action: 'Draft an order',
      act: () => onDesk({ country: origin, scope: 'country', draft: FIRST_ORDER }),
    },
    rule: {
      text: 'It will travel. A rule gives orders for you wherever cases turn up, and lifts them afterwards.',
      action: 'Draft a rule',
      act: () => onDesk({ scope: 'rule', tier: 0, draft: FIRST_RULE }),
    },
    vaccine: {
      text: 'If you cannot stamp it out, a vaccine is the other way to win. It takes most of a year, so fund it now.',
      action: 'Open the vaccine',
      act: () => onOpen('vaccine'),
    },
    go: undefined,
  };
  const step = steps[next];
  const isDrafting = directiveOf(desk) !== undefined;
  const text = isDrafting
    ? 'Change the strengths if you like, and compare the two dashed lines. Then press the green button.'
    : (step?.text ??
      'Where cases still grow, order more. But restrictions spend trust, and at none you lose.');
  return (
    <section aria-label="Guide" className={styles.guide}>
      <p aria-live="polite">{text}</p>
      {!isDrafting && (
        <Row>
          {step ? (
            <Button kind="primary" onClick={step.act}>
              {step.action}
            </Button>
          ) : (
            start
          )}
          <Button
            kind="quiet"
            onClick={() => void updateSingleton(optionsFormat, () => ({ guide: false }))}
          >
            Skip guide
          </Button>
        </Row>
      )}
    </section>
  );
}
