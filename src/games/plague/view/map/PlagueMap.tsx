import { Layers } from 'lucide-react';
import { memo, useState, type ReactNode, type Ref } from 'react';
import { shallowEqual } from 'react-redux';
import { IconButton } from '../../../../ui/Button';
import { Confirm } from '../../../../ui/Dialog';
import type { Point } from '../../../../ui/map/projection';
import type { MapControls } from '../../../../ui/map/usePanZoom';
import { MapLayer, WorldMap } from '../../../../ui/map/WorldMap';
import { useKeys } from '../../../../ui/useKeys';
import { COUNTRIES } from '../../../../world/countries';
import { CLOSURES } from '../../data/measures';
import { shadeOf } from '../../rules/model/shades';
import { useEdition, useGame, useGlance, useSend } from '../hooks';
import { Bubbles } from './Bubbles';
import { Dots } from './Dots';
import { Fills, Outline } from '../../../../ui/map/Fills';
import { Gates } from './Gates';
import { countryAt } from '../../../../ui/map/geometry';
import { LayerPicker, Legend } from './LayerPicker';
import { CURED, LAYERS, type LayerId } from './layers';
import { Routes } from './Routes';
import { SecretSpot } from './SecretSpot';
import { Traffic } from './Traffic';

interface Props {
  opensOn: Point;
  selected: number | undefined;
  onSelect: (country: number | undefined) => void;
  /** Countries that the finished cure has reached. */
  cured: ReadonlySet<number>;
  /** Panels that float on the map. */
  children: ReactNode;
  ref: Ref<MapControls>;
}

export function PlagueMap({ opensOn, selected, onSelect, cured, children, ref }: Props) {
  const [layer, setLayer] = useState<LayerId>('infection');
  const [dialog, setDialog] = useState<'layers' | 'cheat'>();
  const isPlaying = useGame(({ world }) => !world.ending);
  const { cheat } = useEdition().dna;
  const send = useSend();
  const close = () => setDialog(undefined);
  useKeys({ KeyL: () => setDialog('layers') });

  return (
    <>
      <WorldMap
        ref={ref}
        label="World map"
        opensOn={opensOn}
        onTap={(point, scale, target) => onSelect(countryAt(point, scale, target))}
        tools={<IconButton icon={Layers} label="Map layers" onClick={() => setDialog('layers')} />}
        fills={<LiveFills layer={layer} cured={cured} />}
        pinned={
          <>
            {layer !== 'infection' && <Legend layer={layer} />}
            {children}
            {isPlaying && <Bubbles />}
          </>
        }
      >
        {layer === 'infection' && <LiveDots cured={cured} />}
        <MapLayer>
          {layer === 'routes' && <LiveRoutes />}
          {selected !== undefined && <Outline country={selected} />}
          <LiveGates selected={selected} />
        </MapLayer>
        {isPlaying && <Traffic />}
        {isPlaying && <SecretSpot onFound={() => setDialog('cheat')} />}
      </WorldMap>
      {dialog === 'layers' && <LayerPicker layer={layer} onChoose={setLayer} onClose={close} />}
      {dialog === 'cheat' && (
        <Confirm
          title="Null Island"
          action={`Take ${cheat} DNA`}
          onConfirm={() => send({ type: 'cheat' })}
          onClose={close}
        >
          Somebody has left a crate of DNA here. If you take it, this run is marked as cheated and
          sets no record.
        </Confirm>
      )}
    </>
  );
}

// Each layer follows only its own part of the state, so a day redraws only what it changed.

const LiveFills = memo(function LiveFills({
  layer,
  cured,
}: { layer: LayerId } & Pick<Props, 'cured'>) {
  const colours = useGlance(
    (state) =>
      COUNTRIES.map((_, country) =>
        cured.has(country) ? CURED : LAYERS[layer].fill(state, country),
      ),
    shallowEqual,
  );
  return <Fills colours={colours} />;
});

const LiveDots = memo(function LiveDots({ cured }: Pick<Props, 'cured'>) {
  const shades = useGlance(
    ({ world }) =>
      COUNTRIES.map((_, country) => (cured.has(country) ? 0 : shadeOf(world, country))),
    shallowEqual,
  );
  return <Dots shades={shades} />;
});

function LiveGates({ selected }: Pick<Props, 'selected'>) {
  const closures = useGame(
    ({ world }) => Array.from(world.measures, (bits) => bits & CLOSURES),
    shallowEqual,
  );
  return <Gates closures={closures} selected={selected} />;
}

const LiveRoutes = () => <Routes arrivals={useGame(({ world }) => world.arrivals)} />;
