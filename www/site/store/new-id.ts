const RANDOM_LENGTH = 14;

/** `count` random lower-case letters and digits, of five bits each. */
export function randomLetters(count: number): string {
  return Array.from(crypto.getRandomValues(new Uint8Array(count)), (byte) => (byte % 32).toString(32)).join(
    "",
  );
}

/** An id that no other device will make. Later ids sort after earlier ones. */
export function newId(): string {
  return Date.now().toString(36) + randomLetters(RANDOM_LENGTH);
}
