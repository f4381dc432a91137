import { Button } from '../../../../ui/Button';
import { Dialog } from '../../../../ui/Dialog';
import { Caption, Stack } from '../../../../ui/layout';
import { Space } from '../../../../ui/text';
import { LAYERS, type Layer, type LayerId } from './layers';
import styles from './map.module.css';
import { ROUTE_STYLES } from './Routes';
import { LAYER_PICKER } from './words';

const Swatch = ({ colours }: Pick<Layer, 'colours'>) => (
  <span
    className={styles.swatch}
    style={{ background: `linear-gradient(to var(--end), ${colours.join()})` }}
  />
);

export function LayerPicker(props: {
  layer: LayerId;
  onChoose: (layer: LayerId) => void;
  onClose: () => void;
}) {
  const choose = (id: LayerId) => {
    props.onChoose(id);
    props.onClose();
  };
  return (
    <Dialog title={LAYER_PICKER.mapLayers()} size="small" onClose={props.onClose}>
      <Stack gap={8}>
        {(Object.keys(LAYERS) as LayerId[]).map((id) => (
          <Button
            key={id}
            className={styles.layerChoice}
            aria-pressed={id === props.layer}
            onClick={() => choose(id)}
          >
            {LAYERS[id].name()}
            <Swatch
              colours={
                id === 'routes'
                  ? Object.values(ROUTE_STYLES).map(({ colour }) => colour)
                  : LAYERS[id].colours
              }
            />
          </Button>
        ))}
      </Stack>
    </Dialog>
  );
}

export function Legend({ layer }: { layer: LayerId }) {
  const { name, colours, ends } = LAYERS[layer];
  return (
    <div className={styles.legend} data-covers-map>
      <Caption>{name()}</Caption>
      {layer === 'routes' ? (
        Object.values(ROUTE_STYLES).map(({ name: way, colour, dash }) => (
          <p key={way.id}>
            <svg width="28" height="4" aria-hidden>
              <path d="M0 2h28" stroke={colour} strokeWidth={2} strokeDasharray={dash.join(' ')} />
            </svg>
            <span>{way()}</span>
          </p>
        ))
      ) : (
        <p>
          <span>{ends[0]()}</span>
          <Space />
          <Swatch colours={colours} />
          <Space />
          <span>{ends[1]()}</span>
        </p>
      )}
    </div>
  );
}
