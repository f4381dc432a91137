import { useRef, useState } from 'react';
import { useClockHold } from '../../../shell/hooks';
import { Screen } from '../../../ui/layout';
import { CENTRES } from '../../../ui/map/geometry';
import type { MapControls } from '../../../ui/map/usePanZoom';
import { useKeys } from '../../../ui/useKeys';
import { useMedia } from '../../../ui/useMedia';
import { BottomBar } from './bars/BottomBar';
import { TopBar } from './bars/TopBar';
import { Dilemma } from './Dilemma';
import { EndDialog } from './end/EndDialog';
import { Guide } from './Guide';
import { useKnown } from './hooks';
import { Chips } from './map/Chips';
import { SituationMap } from './map/SituationMap';
import { directiveOf, type Desk } from './orders/desk';
import { OrderPanel } from './orders/OrderPanel';
import { Outlook } from './orders/Outlook';
import styles from './Play.module.css';
import { Reports, type Report } from './reports/Reports';

export function Play() {
  const origin = useKnown((known) => known.origin);
  const isOver = useKnown(({ ending }) => ending !== null);
  const isRoomy = useMedia('(min-width: 760px) and (min-height: 600px)');
  const map = useRef<MapControls>(null);
  const [desk, setDesk] = useState<Desk>({ country: origin, scope: 'country', tier: 0, draft: {} });
  const [report, setReport] = useState<Report>();
  const [isResultHidden, setResultHidden] = useState(false);
  const isDrafting = directiveOf(desk) !== undefined;
  useClockHold(isDrafting);

  const turnTo = (change: Partial<Desk>) => setDesk({ ...desk, draft: {}, ...change });
  function showCountry(country: number) {
    turnTo({ country, scope: 'country' });
    setReport(undefined);
    map.current?.reveal(CENTRES[country]);
  }
  useKeys({
    KeyC: () => setReport('countries'),
    KeyD: () => setReport('disease'),
    KeyV: () => setReport('vaccine'),
    KeyT: () => setReport('trust'),
    KeyF: () => setReport('funds'),
    KeyN: () => setReport('news'),
    Escape: () => turnTo({}),
  });

  // A small screen has no room for both, so the chart takes the map's place while it matters most.
  const hasOwnPlace = isRoomy || isDrafting;
  return (
    <Screen title="Containment" bar={<TopBar onOpen={setReport} />} className={styles.play}>
      <div className={styles.map}>
        <SituationMap ref={map} opensOn={CENTRES[origin]} desk={desk} onSelect={showCountry}>
          <Chips onOpen={setReport} onSelect={showCountry} onResult={() => setResultHidden(false)}>
            <Dilemma />
          </Chips>
          <Guide desk={desk} onDesk={turnTo} onOpen={setReport} />
        </SituationMap>
      </div>
      {hasOwnPlace && <Outlook desk={desk} className={styles.chart} />}
      <OrderPanel
        desk={desk}
        onDesk={turnTo}
        onFind={() => setReport('countries')}
        className={styles.panel}
      >
        {!hasOwnPlace && <Outlook desk={desk} className={styles.inline} />}
      </OrderPanel>
      <BottomBar onOpen={setReport} />
      {report && <Reports report={report} onReport={setReport} onChooseCountry={showCountry} />}
      {isOver && !isResultHidden && <EndDialog onClose={() => setResultHidden(true)} />}
    </Screen>
  );
}
