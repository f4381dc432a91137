import { Link, Play, Save } from 'lucide-react';
import { updateSingleton } from '../../../../saves/items';
import { useSingleton } from '../../../../saves/useStored';
import { useSession } from '../../../../shell/session';
import { copyItemLink } from '../../../../shell/sharing/links';
import { Button } from '../../../../ui/Button';
import { Dialog } from '../../../../ui/Dialog';
import { Slider, TextField } from '../../../../ui/fields';
import { Fact, Quiet, Stack } from '../../../../ui/layout';
import { toast } from '../../../../ui/toast';
import { COMMON } from '../../../../ui/words';
import type { Difficulty } from '../../data/balance';
import {
  BUDGET,
  diseaseFrom,
  MOST_POINTS,
  pointsSpent,
  QUALITIES,
  type Design,
} from '../../data/design';
import { diseaseFormat, draftFormat } from '../../formats';
import { forNewGame, MOST_NAME_LENGTH } from '../../rules/setup';
import { FIGURES } from '../../rules/state';
import { FIGURE_NAMES, figureText, QUALITY_WORDS } from '../../words/diseases';

import { keepDesign } from './keepDesign';
import styles from './start.module.css';
import { DESIGNER } from './words';

const UNNAMED = DESIGNER.unnamed;

export function Designer({ difficulty, onClose }: { difficulty: Difficulty; onClose: () => void }) {
  const { start } = useSession();
  const draft = useSingleton(draftFormat);
  if (!draft) return null;

  const { name: typed, design } = draft;
  const edit = (change: Partial<typeof draft>) =>
    void updateSingleton(draftFormat, (old) => ({ ...old, ...change }));
  const name = typed.trim() || UNNAMED();
  const left = BUDGET - pointsSpent(design);
  const disease = diseaseFrom(design);

  function spend(quality: keyof Design, wanted: number) {
    const points = Math.min(wanted, design[quality] + left);
    if (points < wanted) toast(DESIGNER.noPointsLeft(), 'problem');
    edit({ design: { ...design, [quality]: points } });
  }
  const footer = (
    <>
      <Button icon={Play} onClick={() => start(forNewGame({ difficulty, design, name }))}>
        {DESIGNER.tryIt()}
      </Button>
      <Button icon={Save} onClick={() => void keepDesign({ name, data: design })}>
        {COMMON.save()}
      </Button>
      <Button
        kind="primary"
        icon={Link}
        onClick={() => copyItemLink(diseaseFormat, { name, data: design })}
      >
        {COMMON.copyLink()}
      </Button>
    </>
  );
  return (
    <Dialog title={DESIGNER.designADisease()} onClose={onClose} footer={footer}>
      <div className={styles.columns}>
        <Stack gap={2}>
          <b role="status">{DESIGNER.ofPointsLeft({ left, budget: BUDGET })}</b>
          {QUALITIES.map((quality) => (
            <Slider
              key={quality}
              label={QUALITY_WORDS[quality]()}
              value={design[quality]}
              max={MOST_POINTS}
              onChange={(points) => spend(quality, points)}
            />
          ))}
        </Stack>
        <Stack>
          <TextField
            label={COMMON.name()}
            placeholder={UNNAMED()}
            maxLength={MOST_NAME_LENGTH}
            value={typed}
            onChange={(text) => edit({ name: text })}
          />
          <div>
            {FIGURES.map((figure) => (
              <Fact
                key={figure}
                label={FIGURE_NAMES[figure]()}
                value={figureText(figure, disease[figure])}
              />
            ))}
          </div>
          <Quiet>{DESIGNER.whoeverOpensLink()}</Quiet>
        </Stack>
      </div>
    </Dialog>
  );
}
