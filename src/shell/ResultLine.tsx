import type { RunSummary } from '../engine/run';
import { SIGNS } from '../language/format';
import { sayHeadline } from '../language/headlines';
import { resultOf } from './results';

export const ResultLine = ({ summary }: { summary: RunSummary }) => (
  <p>
    <span>{sayHeadline(summary.headline)}</span>
    <span>{SIGNS.beside}</span>
    <span>{resultOf(summary)}</span>
  </p>
);
