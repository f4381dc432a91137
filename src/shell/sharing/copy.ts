import { copyText } from '../../platform/clipboard';
import { toast } from '../../ui/toast';

export function copyAndTell(text: string, what: string) {
  void copyText(text).then((isCopied) =>
    isCopied ? toast(`${what} copied.`) : toast('This browser would not allow copying.', 'problem'),
  );
}
