import type { ReactNode } from 'react';
import { Dialog } from '../../ui/Dialog';
import { Prose } from '../../ui/layout';
import { Rich } from '../../ui/text';
import { COMMON } from '../../ui/words';
import { CREDITS_DIALOG } from './words';

const ODBL = 'https://opendatacommons.org/licenses/odbl/1-0/';
const CC_BY = 'https://creativecommons.org/licenses/by/4.0/';
const CORRECTIONS = { folder: 'src/language/translations', page: 'docs/languages.md' };

const Link = (props: { href: string; children: ReactNode }) => (
  <a target="_blank" rel="noreferrer" {...props} />
);

const linkTo = (href: string) => ({ link: (text: ReactNode) => <Link href={href}>{text}</Link> });

export function CreditsDialog({ onClose }: { onClose: () => void }) {
  return (
    <Dialog title={COMMON.credits()} onClose={onClose}>
      <Prose>
        <p>{CREDITS_DIALOG.patientZeroFree()}</p>
        <h3>{CREDITS_DIALOG.theWorld()}</h3>
        <p>
          <Rich message={CREDITS_DIALOG.traffic} tags={linkTo(ODBL)} />
        </p>
        <p>
          <Rich message={CREDITS_DIALOG.places} tags={linkTo(CC_BY)} />
        </p>
        <p>{CREDITS_DIALOG.humidityFittedFao()}</p>
        <p>{CREDITS_DIALOG.bordersNaturalEarths()}</p>
        <h3>{CREDITS_DIALOG.translations()}</h3>
        <p>{CREDITS_DIALOG.modelTranslated(CORRECTIONS)}</p>
        <h3>{CREDITS_DIALOG.typeAndIcons()}</h3>
        <p>{CREDITS_DIALOG.fonts()}</p>
        <h3>{CREDITS_DIALOG.licencesInFull()}</h3>
        <ul>
          <li>
            <Link href="notices.txt">{CREDITS_DIALOG.ownLicences()}</Link>
          </li>
          <li>
            <Link href="licenses.md">{CREDITS_DIALOG.theOtherLibraries()}</Link>
          </li>
        </ul>
      </Prose>
    </Dialog>
  );
}
