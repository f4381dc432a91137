import { Anchor, Fence, Plane, X } from 'lucide-react';
import { memo, useContext, useDeferredValue, useSyncExternalStore } from 'react';
import * as v from 'valibot';
import { countryName } from '../../../../language/countries';
import { dotted, formatCount } from '../../../../language/format';
import { isRightToLeft } from '../../../../language/intl';
import { IconButton } from '../../../../ui/Button';
import { classes } from '../../../../ui/classes';
import { Card, Fact, Quiet, Stack } from '../../../../ui/layout';
import { CENTRES } from '../../../../ui/map/geometry';
import { LiveViewContext, toScreen } from '../../../../ui/map/view';
import { useSignal } from '../../../../ui/signal';
import { lastingSignal } from '../../../../ui/useLasting';
import { editionOf } from '../../data/editions';
import { AIRPORT_CLOSED, BORDER_CLOSED, PORT_CLOSED } from '../../data/measures';
import { seasonIn } from '../../rules/conditions/climate';
import { conditionsOf } from '../../rules/conditions/conditions';
import { healthyIn } from '../../rules/core/totals';
import { workingLabs } from '../../rules/cure/labs';
import { creatureViewOf } from '../creatures';
import { useWholeGlance } from '../hooks';
import { Lab } from '../situation/Labs';
import { characterOf, routeOf } from '../terms';
import { Gist, Government, Growth, Outlook, Toll, Variants, Watch } from './countryFacts';
import styles from './panels.module.css';
import { COUNTRY_CARD } from './words';

interface Props {
  country: number;
  /** Given when the card floats on the map. */
  onClose?: () => void;
}

/** The corner that the card usually takes, with a margin. */
const CORNER_PX = { width: 310, height: 290 };

/** Outlives the card, for a player who always wants the working. */
const why = lastingSignal('plague/why', v.boolean(), false);

function useLiesUnderCard(country: number) {
  const live = useContext(LiveViewContext);
  return useSyncExternalStore(live.subscribe, () => {
    const view = live.get();
    const [x, y] = toScreen(CENTRES[country], view);
    const fromEnd = isRightToLeft() ? x : view.width - x;
    return fromEnd < CORNER_PX.width && y < CORNER_PX.height;
  });
}

/** The map's outline answers a tap at once, and the card follows a moment later. */
export const CountryCard = ({ country, onClose }: Props) => (
  <Contents country={useDeferredValue(country)} onClose={onClose} />
);

const Contents = memo(function Contents({ country, onClose }: Props) {
  const state = useWholeGlance('card');
  const { world } = state;
  const facts = editionOf(state).countries[country];
  const healthy = healthyIn(world, country);
  const arrival = world.arrivals.find((first) => first.country === country);
  const isAside = useLiesUnderCard(country) && onClose !== undefined;
  const view = creatureViewOf(state);
  const showsWhy = useSignal(why);
  const gates = [
    { name: COUNTRY_CARD.airport(), Icon: Plane, bit: AIRPORT_CLOSED, exists: facts.airport },
    { name: COUNTRY_CARD.port(), Icon: Anchor, bit: PORT_CLOSED, exists: facts.port },
    {
      name: COUNTRY_CARD.borders(),
      Icon: Fence,
      bit: BORDER_CLOSED,
      exists: facts.borders.length > 0,
    },
  ];

  return (
    <Card
      // Made anew when it changes corner, which is how the bubbles learn to avoid it there.
      key={String(isAside)}
      aria-label={COUNTRY_CARD.selectedCountry()}
      tabIndex={0}
      className={classes(styles.country, onClose && styles.floating, isAside && styles.aside)}
      data-covers-map
    >
      <div className={styles.heading}>
        <h2>{countryName(country)}</h2>
        {gates.map(({ name, Icon, bit, exists }) => {
          const status = world.measures[country] & bit ? 'closed' : 'open';
          return (
            exists && (
              <span
                key={name}
                role="img"
                aria-label={COUNTRY_CARD.gate({ name, status })}
                className={styles[status]}
              >
                <Icon size={17} />
              </span>
            )
          );
        })}
        {onClose && <IconButton icon={X} label={COUNTRY_CARD.closeCard()} onClick={onClose} />}
      </div>
      <Quiet>
        {dotted(
          characterOf(facts),
          COUNTRY_CARD.season({ season: seasonIn(conditionsOf(state), country) }),
        )}
      </Quiet>
      <div className={styles.people}>
        <Fact label={COUNTRY_CARD.healthy()} value={formatCount(healthy)} />
        <Fact
          label={COUNTRY_CARD.infected()}
          value={formatCount(world.infected[country])}
          colour="var(--disease-text)"
        />
        <Fact label={COUNTRY_CARD.dead()} value={formatCount(world.dead[country])} />
      </div>
      {arrival && healthy > 0 && world.infected[country] === 0 && (
        <b>{COUNTRY_CARD.diseaseDiedOut()}</b>
      )}
      {view && <view.CountryFacts state={state} country={country} />}
      <Gist state={state} country={country} />
      {healthy > 0 && world.infected[country] === 0 && <Outlook state={state} country={country} />}
      <details
        open={showsWhy}
        className={styles.why}
        onToggle={({ currentTarget }) => why.set(currentTarget.open)}
      >
        <summary>{COUNTRY_CARD.why()}</summary>
        {showsWhy && (
          <Stack gap={10}>
            <Variants state={state} country={country} />
            {healthy > 0 && world.infected[country] > 0 && (
              <Growth state={state} country={country} />
            )}
            <Toll state={state} country={country} />
            {workingLabs(conditionsOf(state)).includes(country) && (
              <Lab state={state} country={country} />
            )}
            <Watch state={state} country={country} />
            <Government state={state} country={country} />
            {arrival && (
              <Quiet className={styles.footnote}>
                {COUNTRY_CARD.firstCaseDay({ day: arrival.day, route: routeOf(arrival) })}
              </Quiet>
            )}
          </Stack>
        )}
      </details>
    </Card>
  );
});
