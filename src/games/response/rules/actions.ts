import { CLASSIC, STANDARD } from '../data/balance';
import type { Strain } from '../data/strains';
import type { Refusal } from './refusal';
import {
  flightFunds,
  here,
  isClassic,
  isCured,
  networkIn,
  readyStrains,
  roleToPlay,
  samplesWanted,
  seatToPlay,
  stepsToCure,
} from './selectors';
import type { Outcome, Position } from './state';

export const movedTo = (position: Position, city: string) =>
  position.players.map((player, seat) =>
    seat === seatToPlay(position) ? { ...player, city } : player,
  );

/** Why the player cannot go to this city by any means. */
export function faultOfDestination(position: Position, to: string): Refusal | undefined {
  if (!networkIn(position).cities.includes(to)) return { type: 'noSuchCity', city: to };
  return to === here(position) ? { type: 'alreadyThere', city: to } : undefined;
}

const tooPoor = (purchase: 'flight' | 'lab', price: number, { funds }: Position): Outcome => ({
  refused: { type: 'tooPoor', purchase, price, funds },
});

export function treat(position: Position, chosen?: Strain): Outcome {
  const city = here(position);
  const pieces = position.disease[city];
  const strain = chosen ?? pieces.at(-1);
  if (!strain || !pieces.includes(strain)) {
    return { refused: { type: 'nothingToTreat', city, strain: chosen } };
  }
  const most = isCured(position, strain) ? Infinity : roleToPlay(position).piecesTreated;
  let removed = 0;
  const left = pieces.filter((piece) => !(piece === strain && removed < most && ++removed));
  const collected = isClassic(position) ? 0 : Math.min(removed, samplesWanted(position, strain));
  return {
    change: {
      disease: { ...position.disease, [city]: left },
      samples: { ...position.samples, [strain]: position.samples[strain] + collected },
      treated: position.treated + removed,
    },
    deed: { kind: 'treat', seat: seatToPlay(position), city, strain, pieces: removed },
  };
}

function researched(position: Position, strain: Strain, samplesUsed: number): Outcome {
  const kind = stepsToCure(position, strain) === 1 ? 'cure' : 'research';
  return {
    change: {
      research: { ...position.research, [strain]: position.research[strain] + 1 },
      samples: { ...position.samples, [strain]: position.samples[strain] - samplesUsed },
    },
    deed: { kind, seat: seatToPlay(position), strain },
  };
}

export function research(position: Position, chosen?: Strain): Outcome {
  if (isClassic(position)) return researched(position, CLASSIC.strain, 0);
  if (chosen && isCured(position, chosen))
    return { refused: { type: 'alreadyCured', strain: chosen } };
  const strain = readyStrains(position).find((ready) => !chosen || ready === chosen);
  if (!strain) {
    return { refused: { type: 'tooFewSamples', needed: STANDARD.samplesAStep, strain: chosen } };
  }
  if (!position.labs.includes(here(position))) {
    return { refused: { type: 'noLab', city: here(position) } };
  }
  return researched(position, strain, STANDARD.samplesAStep);
}

export function travel(position: Position, to: string): Outcome {
  const refused = faultOfDestination(position, to);
  if (refused) return { refused };
  if (!networkIn(position).neighbours[here(position)].includes(to)) {
    return { refused: { type: 'notLinked', from: here(position), to } };
  }
  return {
    change: { players: movedTo(position, to) },
    deed: { kind: 'travel', seat: seatToPlay(position), city: to },
  };
}

export function fly(position: Position, to: string): Outcome {
  const refused = faultOfDestination(position, to);
  if (refused) return { refused };
  const price = flightFunds(position, to);
  if (price > position.funds) return tooPoor('flight', price, position);
  return {
    change: { players: movedTo(position, to), funds: position.funds - price },
    deed: { kind: 'fly', seat: seatToPlay(position), city: to },
  };
}

export function build(position: Position): Outcome {
  const city = here(position);
  const price = roleToPlay(position).labFunds;
  if (position.labs.includes(city)) return { refused: { type: 'hasLab', city } };
  if (price > position.funds) return tooPoor('lab', price, position);
  return {
    change: { labs: [...position.labs, city], funds: position.funds - price },
    deed: { kind: 'build', seat: seatToPlay(position), city },
  };
}
