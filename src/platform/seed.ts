/** Short enough to read out, long enough never to repeat. */
export const freshSeed = () =>
  Array.from(crypto.getRandomValues(new Uint8Array(8)), (byte) => (byte % 36).toString(36)).join(
    '',
  );
