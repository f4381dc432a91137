import { House } from 'lucide-react';
import { goTo } from '../platform/route';
import { Button } from '../ui/Button';

export const HomeButton = () => (
  <Button icon={House} onClick={() => goTo('/')}>
    Home
  </Button>
);
