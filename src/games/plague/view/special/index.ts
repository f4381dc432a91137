import type { PathogenId } from '../../data/pathogens';
import type { State } from '../../rules/state';
import type { SpecialView } from './specialView';
import { worm } from './worm';
import { zombie } from './zombie';

export const SPECIAL_VIEWS: Partial<Record<PathogenId, SpecialView>> = { zombie, worm };

export const specialViewOf = ({ disease }: State) => SPECIAL_VIEWS[disease.pathogen];
