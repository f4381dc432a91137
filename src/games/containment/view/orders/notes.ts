import { sum } from '../../../../engine/numbers';
import { dotted, formatPercent, formatShare } from '../../../../language/format';
import type { Order } from '../../data/orders';
import { impliedIn } from '../../rules/estimate';
import { at as between, POPULATION } from '../../rules/model/places';
import { complianceIn, reachIn, sceneOf, tracingLoadIn, type World } from '../../rules/model/scene';
import { countriesOf } from '../../rules/setup';
import { DISTANCING, MASKS_FIRST, NOTES } from './words';

/** One line on what an order does at a strength, in these countries. With none, it gives no working. */
export function noteOn(order: Order, level: number, settled: World, covered: number[]): string {
  const scene = sceneOf(settled);
  const { disease, reports, terms } = scene;
  const countries = covered.length > 0 ? covered : countriesOf('world');
  const weightOf = (at: number) => reports.implied[at] + POPULATION[at] / 1e12;
  const mean = (figure: (country: number) => number) =>
    sum(countries.map((at) => figure(at) * weightOf(at))) / sum(countries.map(weightOf));
  const complying = () =>
    NOTES.comply({
      complying: formatShare(
        mean((at) => complianceIn(scene, at)),
        0,
      ),
    });
  switch (order) {
    case 'testing':
      return NOTES.findsOfCases({
        found: formatShare(disease.visible * mean((at) => reachIn(scene, at)), 0),
      });
    case 'tracing':
      if (level === 0) return NOTES.costsFunds();
      if (covered.length === 0) return NOTES.traces();
      return mean((at) => +(impliedIn(scene, at) > tracingLoadIn(scene, at))) > 0.5
        ? NOTES.swamped()
        : NOTES.keepingUp();
    case 'masks':
      return complying();
    case 'distancing':
      if (level === 0) return NOTES.costsTrust();
      return dotted(
        (terms.measures.includes('masks') ? DISTANCING : MASKS_FIRST)[level - 1](),
        covered.length > 0 && complying(),
      );
    case 'travel':
      return level > 0
        ? NOTES.stopsOfTravel({
            travel: formatShare(1 - between(terms.travelLeft, level * scene.agency.paid), 0),
          })
        : NOTES.delaysNoMore();
    case 'hospitals': {
      const fullest = Math.max(...countries.map((at) => reports.load[at]));
      return fullest > 0
        ? NOTES.bedsFull({ fullest: formatPercent(fullest / 10) })
        : NOTES.fewerDeaths();
    }
    case 'relief':
      return NOTES.softensRestrictions();
  }
}
