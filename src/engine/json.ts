/** JSON that also carries a `Uint8Array`, as `{"$bytes": base64}`. */

export const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

const CHUNK = 0x2000;

export function toBase64(bytes: Uint8Array): string {
  let binary = '';
  for (let i = 0; i < bytes.length; i += CHUNK) {
    binary += String.fromCharCode(...bytes.subarray(i, i + CHUNK));
  }
  return btoa(binary);
}

export function fromBase64(text: string): Uint8Array {
  const binary = atob(text);
  const bytes = new Uint8Array(binary.length);
  for (let i = 0; i < binary.length; i++) bytes[i] = binary.charCodeAt(i);
  return bytes;
}

const packBytes = (value: unknown) =>
  value instanceof Uint8Array ? { $bytes: toBase64(value) } : value;

export const toJson = (value: unknown): string =>
  JSON.stringify(value, (_key, member: unknown) => packBytes(member));

export const fromJson = (text: string): unknown =>
  JSON.parse(text, (_key, member: unknown) =>
    isRecord(member) && typeof member.$bytes === 'string' ? fromBase64(member.$bytes) : member,
  );

/** The same text for equal values, whatever order their keys were written in. */
export const canonicalJson = (value: unknown): string =>
  JSON.stringify(value, (_key, member: unknown) => {
    const packed = packBytes(member);
    if (!isRecord(packed)) return packed;
    return Object.fromEntries(Object.entries(packed).sort(([a], [b]) => (a < b ? -1 : 1)));
  });
