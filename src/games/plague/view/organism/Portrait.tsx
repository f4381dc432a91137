import { memo } from 'react';
import { Organism } from '../../../../ui/organism/Organism';
import { traitOf } from '../../data/editions';
import type { PathogenId } from '../../data/pathogens';

interface Props {
  pathogen: PathogenId;
  owned: readonly string[];
  label?: string;
}

export const Portrait = memo(function Portrait({ pathogen, owned, label }: Props) {
  return <Organism form={pathogen} traits={owned.map(traitOf)} label={label} />;
});
