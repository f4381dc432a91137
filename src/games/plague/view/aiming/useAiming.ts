import type { RefObject } from 'react';
import { useMemo, useState } from 'react';
import { playSound } from '../../../../platform/sound';
import { useClockHold } from '../../../../shell/hooks';
import { CENTRES } from '../../../../ui/map/geometry';
import type { MapControls } from '../../../../ui/map/usePanZoom';
import { toast } from '../../../../ui/toast';
import { useBackToClose } from '../../../../ui/useBackToClose';
import type { PlayId } from '../../data/mechanics';
import { todaysBirthplaces } from '../../rules/model/birthplaces';
import { todaysVariant } from '../../rules/model/variants';
import { anyTarget, suggestedAims } from '../../rules/plays';
import { whyNotPlay } from '../../rules/plays/terms';
import { noTarget, type Refusal } from '../../rules/refusals';
import { refusalText } from '../../words/refusals';
import { useLiveRun } from '../hooks';
import type { Aiming } from './Aiming';

function refuse(refusal: Refusal) {
  toast(refusalText(refusal), 'problem');
  playSound('refuse');
}

/** Aiming stops the clock, and begins on the best target. */
export function useAiming(map: RefObject<MapControls | null>) {
  const run = useLiveRun();
  const [aiming, setAiming] = useState<Aiming>();
  useClockHold(aiming !== undefined);
  useBackToClose(() => setAiming(undefined), aiming !== undefined);

  return useMemo(() => {
    function point(next: Aiming) {
      setAiming(next);
      map.current?.reveal(CENTRES[next.country]);
    }
    return {
      aiming,
      stop: () => setAiming(undefined),
      /** For a tap, which is in view already. */
      touch: (country: number) => setAiming(aiming && { ...aiming, country, option: 0 }),
      choose: (country: number) => aiming && point({ ...aiming, country, option: 0 }),
      pick: (option: number) => setAiming(aiming && { ...aiming, option }),
      aimPlay(play: PlayId) {
        if (aiming?.what === play) return;
        const { state } = run.get();
        const refused = whyNotPlay(state, play);
        if (refused) return refuse(refused);
        const suggested = suggestedAims(state, play).map(({ country }) => country);
        // A play that is worth nothing anywhere may still be allowed somewhere.
        const country = suggested.at(0) ?? anyTarget(state, play);
        if (country === undefined) return refuse(noTarget(state, play));
        playSound('tap');
        point({ what: play, suggested, country });
      },
      /** Does nothing unless the player has made a variant today and not yet placed it. */
      aimVariant() {
        const { state } = run.get();
        const variant = todaysVariant(state);
        if (variant?.birth !== 'suggested') return;
        point({
          what: 'variant',
          suggested: todaysBirthplaces(state).map(({ country }) => country),
          country: variant.country,
        });
      },
    };
  }, [aiming, map, run]);
}

export type Aimer = ReturnType<typeof useAiming>;
