import { messageOf } from '../engine/parse';
import { toast } from '../ui/toast';

/** Does something that the player asked for, and tells them why if it fails. */
export async function attempt<T>(task: () => T | Promise<T>): Promise<T | undefined> {
  try {
    return await task();
  } catch (error) {
    toast(messageOf(error), 'problem');
  }
}
