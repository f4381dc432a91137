export interface BuiltInLevel {
  /** Permanent: links and saves name it. */
  id: string;
  name: string;
  /** The solver's shots on the par seed. A test keeps it true. */
  par: number;
  tip?: string;
  board: string[];
}
