import type { RunSummary } from '../../engine/run';
import { addressOf } from '../../platform/route';
import { slotPath } from '../../saves/slots';
import { resultOf } from '../words';
import { copyAndTell } from './copy';

export function copyDailyResult(id: string, title: string, date: string, summary: RunSummary) {
  const lines = [
    `Patient Zero daily · ${title} · ${date}`,
    `${resultOf(summary)} · ${summary.headline}`,
    addressOf(slotPath(id, 'daily')),
  ];
  copyAndTell(lines.join('\n'), 'Result');
}
