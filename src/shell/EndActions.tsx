import { House } from 'lucide-react';
import type { ReactNode } from 'react';
import { goTo } from '../platform/route';
import { Button } from '../ui/Button';
import { Row } from '../ui/layout';

/** The buttons of an end screen: the game's own first, then those that every game has. */
export function EndActions({ children }: { children: ReactNode }) {
  return (
    <Row>
      {children}
      <Button icon={House} onClick={() => goTo('/')}>
        Home
      </Button>
    </Row>
  );
}
