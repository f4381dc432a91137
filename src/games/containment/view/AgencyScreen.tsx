import { useRef, useState, type ReactNode } from 'react';
import * as v from 'valibot';
import { GAME_WORDS } from '../../../language/games';
import { Card, Screen } from '../../../ui/layout';
import { CENTRES } from '../../../ui/map/geometry';
import type { MapControls } from '../../../ui/map/usePanZoom';
import { useKeys } from '../../../ui/useKeys';
import { useLasting } from '../../../ui/useLasting';
import { isWin } from '../rules';
import type { Crisis } from '../rules/state';
import { openCrises } from '../rules/story/crises';
import { BottomBar } from './bars/BottomBar';
import { TopBar } from './bars/TopBar';
import { Dawn } from './end/Dawn';
import { EndDialog } from './end/EndDialog';
import { Settled } from './end/Settled';
import styles from './screen.module.css';
import { DraftHint, Guide } from './Guide';
import { useKnown } from './hooks';
import { Lead } from './map/Lead';
import { SituationMap } from './map/SituationMap';
import { Orders } from './orders/Orders';
import { useDesk } from './orders/useDesk';
import { ORDERS } from './orders/words';
import { Reports, reportSchema } from './reports/Reports';
import { CrisisCard } from './story/CrisisCard';
import { CrisisMarks, Needs } from './story/Needs';
import { Questions } from './story/Questions';

const RESULT = v.picklist(['unasked', 'hidden', 'asked']);

/** In a duel, it has another top bar, which is told whether a draft is open, and another guide. */
export function AgencyScreen({
  bar,
  guide,
}: {
  bar?: (isDrafting: boolean) => ReactNode;
  guide?: ReactNode;
}) {
  const origin = useKnown((known) => known.origin);
  const crises = useKnown((known) => known.crises);
  const isOver = useKnown(({ ending }) => ending !== null);
  const map = useRef<MapControls>(null);
  const { desk, crisis, isDrafting, changeDesk, stepBack } = useDesk();
  const [report, setReport] = useLasting('report', v.optional(reportSchema), undefined);
  const [result, setResult] = useLasting('result', RESULT, 'unasked');

  const isWon = useKnown(({ ending }) => isWin(ending));
  // A game that is opened already over goes straight to its result.
  const [hasDawned, setDawned] = useState(isOver);

  function showCountry(country: number) {
    setReport(undefined);
    changeDesk({ country });
    map.current?.reveal(CENTRES[country]);
  }
  function showCrisis({ id, country }: Crisis) {
    changeDesk({ crisis: id });
    map.current?.reveal(CENTRES[country]);
  }
  function showNextCrisis() {
    const open = openCrises({ crises });
    const next = open.at((open.findIndex((it) => it === crisis) + 1) % open.length);
    if (next) showCrisis(next);
  }
  useKeys({
    KeyC: () => setReport('search'),
    KeyA: () => setReport('agency'),
    KeyD: () => setReport('disease'),
    KeyV: () => setReport('vaccine'),
    KeyT: () => setReport('trust'),
    KeyF: () => setReport('funds'),
    KeyN: () => setReport('news'),
    KeyX: showNextCrisis,
    Escape: stepBack,
  });

  if (isWon && !hasDawned) return <Dawn onDone={() => setDawned(true)} />;
  return (
    <Screen
      title={GAME_WORDS.containment.title()}
      bar={bar?.(isDrafting) ?? <TopBar onOpen={setReport} />}
      className={styles.play}
    >
      <div className={styles.map}>
        <SituationMap
          ref={map}
          opensOn={CENTRES[origin]}
          chosen={crisis?.country ?? desk.country}
          onSelect={showCountry}
        >
          <Lead
            onSelect={showCountry}
            onList={() => setReport('countries')}
            onResult={() => setResult('asked')}
          >
            <Questions />
            <Settled />
          </Lead>
          <CrisisMarks open={crisis?.id} onOpen={showCrisis} onSelect={showCountry} />
          {guide}
          <Guide
            isHidden={isDrafting || crisis !== undefined}
            desk={desk}
            onDesk={changeDesk}
            onSelect={showCountry}
            onCrisis={showCrisis}
          />
        </SituationMap>
      </div>
      <Card aria-label={ORDERS.orders()} className={styles.panel}>
        {crisis ? (
          <CrisisCard key={crisis.id} crisis={crisis} onClose={stepBack} />
        ) : (
          <Orders
            desk={desk}
            onDesk={changeDesk}
            onSelect={showCountry}
            onFind={() => setReport('search')}
            hint={<DraftHint />}
          >
            <Needs onOpen={showCrisis} onSelect={showCountry} />
          </Orders>
        )}
      </Card>
      <BottomBar onOpen={setReport} />
      {report && <Reports report={report} onReport={setReport} onChooseCountry={showCountry} />}
      {isOver && result !== 'hidden' && (
        <EndDialog isUnasked={result === 'unasked'} onClose={() => setResult('hidden')} />
      )}
    </Screen>
  );
}
