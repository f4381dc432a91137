import type { Blow, Position } from './state';

/** The position after some steps of an infection phase. */
export function withBlows<P extends Position>(position: P, blows: Blow[]): P {
  const disease = { ...position.disease };
  let { outbreaks } = position;
  for (const { kind, city, strain } of blows) {
    if (kind === 'infect') disease[city] = [...disease[city], strain];
    if (kind === 'outbreak') outbreaks += 1;
  }
  return { ...position, disease, outbreaks };
}
