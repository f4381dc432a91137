import type { RunSummary } from '../../engine/run';
import { addressOf } from '../../platform/route';
import { slotPath } from '../../saves/slots';
import type { DailyResult } from '../dailies';
import { resultOf } from '../words';
import { copyAndTell } from './copy';

const lineOf = (summary: RunSummary) => `${resultOf(summary)} · ${summary.headline}`;

export function copyDailyResult(id: string, title: string, result: DailyResult) {
  const [first, best] = [result.first, result.best].map(lineOf);
  const lines = [
    `Patient Zero daily · ${title} · ${result.date}`,
    ...(first === best ? [first] : [`First: ${first}`, `Best: ${best}`]),
    addressOf(slotPath(id, 'daily')),
  ];
  copyAndTell(lines.join('\n'), 'Result');
}
