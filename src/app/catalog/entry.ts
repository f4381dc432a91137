import type { PlainMessage } from '../../language/messages';
import type { Game, Progress } from '../../shell/game';

/** What the home screen knows of a game before loading it. */
export interface CatalogEntry {
  /** The route, and the id of its rules. */
  id: string;
  title: PlainMessage;
  line: PlainMessage;
  /** The address of a picture of the game, 16:10. */
  picture: string;
  /** Its place on the home screen. */
  order: number;
  /** Whether the game has a `dailySetup`. */
  hasDaily?: boolean;
  load(): Promise<{ default: Game }>;
  /** For a big game, which leads the home screen. It is small, and reads the game's stored records. */
  loadProgress?(): Promise<{ progressOf(records: unknown): Progress }>;
}
