import { Unlink } from 'lucide-react';
import type { ReactNode } from 'react';
import { HomeButton } from './HomeButton';
import { Notice, Problem } from './Notice';
import { LINK_REFUSAL } from './words';

/** `children` are more ways on. */
export const LinkRefusal = ({ why, children }: { why: string; children?: ReactNode }) => (
  <Notice
    icon={Unlink}
    title={LINK_REFUSAL.linkCouldNot()}
    actions={
      <>
        {children}
        <HomeButton />
      </>
    }
  >
    <Problem>{why}</Problem>
    <p>{LINK_REFUSAL.nothingBeenChanged()}</p>
  </Notice>
);
