import { impliedIn, rIn } from './estimate';

import { actingOn } from './model/governments';
import { askedOf, levelsOf } from './model/orders';
import { sceneOf, seasonIn, takeoverBy, tracingLoadIn, type World } from './model/scene';
import { outlookOf } from './outlook';
import { remembered } from './remembered';

export type Cause =
  | 'revolt'
  | 'refuses'
  | 'hides'
  | 'unpaid'
  | 'unchecked'
  | 'surge'
  | 'swamped'
  | 'variant'
  | 'winter'
  | 'tired'
  | 'silent'
  | 'light';

/** From these on, each is worth naming. */
const NOTABLE = { season: 1.15, fatigue: 0.3, takeover: 0.3, stealth: 0.5, paid: 0.9 };

function workOut(known: World) {
  const scene = sceneOf(outlookOf(known).settled);
  const { agency, reports, disease, day } = scene;
  const growing = [...reports.alert.keys()]
    .filter((country) => reports.alert[country] > 0 && rIn(scene, country) >= 1)
    .sort((a, b) => reports.implied[b] - reports.implied[a]);

  /** The likeliest to be put right comes first. */
  function causeIn(country: number): Cause {
    const [asked, agreed] = [askedOf, levelsOf].map(
      (of) => of(agency, reports).distancing[country],
    );
    const { tracing, masks } = agency.inForce;
    const causes: [Cause, boolean][] = [
      ['revolt', agency.revolts.some((it) => it.country === country)],
      ['refuses', agreed < asked],
      ['hides', actingOn(agency, 'secretive')?.country === country && scene.teams[country] === 0],
      ['unpaid', agency.paid < NOTABLE.paid],
      ['unchecked', asked + tracing[country] + masks[country] === 0],
      ['surge', scene.surges[country] > 1],
      [
        'swamped',
        tracing[country] > 0 && impliedIn(scene, country) > tracingLoadIn(scene, country),
      ],
      ['tired', agency.fatigue[country] >= NOTABLE.fatigue],
      ['variant', takeoverBy(scene, day) >= NOTABLE.takeover],
      ['winter', seasonIn(scene, country) >= NOTABLE.season],
      ['silent', tracing[country] > 0 && asked < 2 && disease.stealth >= NOTABLE.stealth],
    ];
    return causes.find(([, holds]) => holds)?.[0] ?? 'light';
  }
  return { growing, causeIn };
}

/** Where cases will go on growing once the orders have taken hold, worst first, and why. */
export const growthOf = remembered(workOut);
