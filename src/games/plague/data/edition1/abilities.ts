import { inBranch } from '../traits';

export const ABILITIES = inBranch('ability', [
  { id: 'cold-1', tier: 1, cost: 6, effects: { coldProof: 0.4 } },
  { id: 'cold-2', tier: 2, cost: 11, effects: { coldProof: 0.4 }, needs: ['cold-1'] },
  { id: 'heat-1', tier: 1, cost: 6, effects: { heatProof: 0.4 } },
  { id: 'heat-2', tier: 2, cost: 11, effects: { heatProof: 0.4 }, needs: ['heat-1'] },
  { id: 'drug-1', tier: 1, cost: 9, effects: { drugProof: 0.35 } },
  { id: 'drug-2', tier: 2, cost: 16, effects: { drugProof: 0.35 }, needs: ['drug-1'] },
  {
    id: 'hardiness',
    tier: 3,
    cost: 18,
    effects: { infectivity: 5, coldProof: 0.2, heatProof: 0.2, humid: 0.1, arid: 0.1 },
    needs: ['cold-2', 'heat-2'],
  },
  { id: 'hardening-1', tier: 2, cost: 12, effects: { complexity: 0.25 }, needs: ['drug-1'] },
  { id: 'hardening-2', tier: 3, cost: 20, effects: { complexity: 0.35 }, needs: ['hardening-1'] },
  {
    id: 'reshuffle-1',
    tier: 3,
    cost: 17,
    effects: { complexity: 0.05 },
    needs: ['drug-2'],
    once: { setback: 20 },
  },
  {
    id: 'reshuffle-2',
    tier: 4,
    cost: 23,
    effects: { complexity: 0.05 },
    needs: ['reshuffle-1'],
    once: { setback: 25 },
  },
  {
    id: 'reshuffle-3',
    tier: 4,
    cost: 30,
    effects: { complexity: 0.05 },
    needs: ['reshuffle-2'],
    once: { setback: 30 },
  },
]);
