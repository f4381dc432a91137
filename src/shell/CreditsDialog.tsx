import { Dialog } from '../ui/Dialog';
import { Prose } from '../ui/layout';

const ODBL = 'https://opendatacommons.org/licenses/odbl/1-0/';
const CC_BY = 'https://creativecommons.org/licenses/by/4.0/';

const Link = (props: { href: string; children: string }) => (
  <a target="_blank" rel="noreferrer" {...props} />
);

export function CreditsDialog({ onClose }: { onClose: () => void }) {
  return (
    <Dialog title="Credits" onClose={onClose}>
      <Prose>
        <p>
          Patient Zero is free software under the MIT licence. Its diseases are fiction, but for
          seven in Containment, which cites their sources beside each.
        </p>
        <h3>The world</h3>
        <p>
          Contains information from mledoze/countries, and air traffic calibrated on OpenFlights
          (openflights.org), both made available under the{' '}
          <Link href={ODBL}>Open Database License 1.0</Link>.
        </p>
        <p>
          Cities: GeoNames (<Link href={CC_BY}>CC BY 4.0</Link>). Airports: airport-data-js by
          Aashish Vivekanand (CC BY 4.0). Population and temperature: country-json by Samson Daniel
          (MIT). Economy, health care and climate: The World Factbook (public domain). Made with
          Natural Earth, through world-atlas by Michael Bostock (ISC).
        </p>
        <p>
          Humidity is fitted to FAO rainfall via The World Bank and Our World in Data (CC BY 4.0),
          and contains modified Copernicus Climate Change Service information.
        </p>
        <p>
          Borders are Natural Earth’s, which follow control on the ground, except that Crimea is
          drawn in Ukraine, Northern Cyprus in Cyprus and Somaliland in Somalia, as the United
          Nations has them, and the Siachen Glacier is counted with India. Territories with figures
          of their own play as countries. None of this is a view on any claim.
        </p>
        <h3>Type and icons</h3>
        <p>Barlow by Jeremy Tribby (SIL Open Font License 1.1). Lucide icons (ISC).</p>
        <h3>Licences in full</h3>
        <ul>
          <li>
            <Link href="notices.txt">The game, its data, Barlow and Workbox</Link>
          </li>
          <li>
            <Link href="licenses.md">The other libraries</Link>
          </li>
        </ul>
      </Prose>
    </Dialog>
  );
}
