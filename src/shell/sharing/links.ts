import { wrap, type Format, type Item } from '../../engine/files';
import { LIMITS } from '../../engine/limits';
import { routeTo } from '../../engine/link';
import { challengeFormat, dareOf, recordingOf, replayFormat } from '../../engine/linkFormats';
import type { Run } from '../../engine/run';
import { addressOf } from '../../platform/route';
import { toast } from '../../ui/toast';
import type { Game } from '../game';
import { exportItem } from '../itemFiles';
import { copyAndTell } from './copy';

/** Undefined for what is too long to be a link. */
function linkTo<Data>(format: Format<Data>, item: Item<Data>) {
  const route = routeTo(wrap(format, item));
  return route && addressOf(route);
}

export const toShare = ({ setupToShare }: Game, run: Run): Run =>
  setupToShare ? { ...run, setup: setupToShare(run.setup) } : run;

export const runLink = ({ rules }: Game, run: Run) =>
  run.ticks <= LIMITS.linkTicks
    ? linkTo(replayFormat(rules), { name: '', data: recordingOf(rules, run) })
    : undefined;

export const challengeLink = ({ rules }: Game, run: Run) =>
  linkTo(challengeFormat(rules), { name: '', data: dareOf(rules, run) });

/** For a level or a scenario. */
export function copyItemLink<Data>(format: Format<Data>, item: Item<Data>) {
  const link = linkTo(format, item);
  if (link) return copyAndTell(link, 'Link');
  exportItem(format, item);
  toast('That is too long for a link, so here it is as a file.');
}
