import { useEffect, useMemo } from 'react';
import { messageOf } from '../../../../engine/parse';
import { useSingleton } from '../../../../saves/useStored';
import { toast } from '../../../../ui/toast';
import { recordPar, recordsFormat, standingOf, type Standing } from '../../records';
import type { Level } from '../../rules/levels';
import { checkLevel } from '../checkLevel';

/** The first time a level without a par is played, the solver sets one in the background. */
export function useStanding(level: Level): Standing {
  const records = useSingleton(recordsFormat);
  const standing = useMemo(
    () => standingOf(records ?? recordsFormat.initial, level),
    [records, level],
  );
  const needsPar = records !== undefined && standing.par === undefined;
  useEffect(() => {
    if (!needsPar) return;
    const { result, cancel } = checkLevel(level.board);
    result
      .then((angles) => recordPar(level.board, angles?.length ?? null))
      .catch((error) => toast(messageOf(error), 'problem'));
    return cancel;
  }, [needsPar, level]);
  return standing;
}
