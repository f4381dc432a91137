import { editionOf } from '../data/editions';
import { adaptive as classicAdaptive } from './classic/adaptive';
import { loud as classicLoud } from './classic/loud';
import { stealth as classicStealth } from './classic/stealth';
import type { Strategy } from './habits';
import { player } from './habits';
import { rote } from './rote';
import { idle, random, rush } from './simple';
import { strategist } from './strategist';
import type { Temperament } from './temperaments';
import { TEMPERAMENTS } from './temperaments';

/** Edition 1 keeps the bots that it was released with. They know nothing of plays or variants. */
const skilled = (temperament: Temperament, classic?: () => Strategy) =>
  player((_, orders) => {
    const [modern, older] = [strategist(temperament, orders), classic?.()];
    return (state) => (editionOf(state).plays || !older ? modern(state) : older(state));
  });

export const BOTS = {
  idle,
  random,
  rush,
  rote,
  stealth: skilled(TEMPERAMENTS.stealth, classicStealth),
  loud: skilled(TEMPERAMENTS.loud, classicLoud),
  wave: skilled(TEMPERAMENTS.wave),
  adaptive: skilled(TEMPERAMENTS.adaptive, classicAdaptive),
};
