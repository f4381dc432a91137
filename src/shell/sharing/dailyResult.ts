import type { Label } from '../../engine/run';
import { addressOf } from '../../platform/route';
import { slotPath } from '../../store/slots';
import { resultOf } from '../words';
import { copyAndTell } from './copy';

export function copyDailyResult(id: string, title: string, date: string, label: Label) {
  const lines = [
    `Patient Zero daily · ${title} · ${date}`,
    `${resultOf(label)} · ${label.headline}`,
    addressOf(slotPath(id, 'daily')),
  ];
  copyAndTell(lines.join('\n'), 'Result');
}
