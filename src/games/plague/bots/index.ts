import { adaptive } from './adaptive';
import { loud } from './loud';
import { idle, random, rush } from './simple';
import { stealth } from './stealth';

export const BOTS = { idle, random, rush, stealth, loud, adaptive };
