/** Seeds for the lot and for the computer's moves, and ids for what is stored. */

export function randomSeed(): number {
  return Math.floor(Math.random() * 2 ** 32);
}

export const ID_LENGTH = 13;

/** Lower-case letters and digits. Later ids sort after earlier ones. */
export function randomId(): string {
  return (Date.now().toString(36) + Math.random().toString(36).slice(2))
    .slice(0, ID_LENGTH)
    .padEnd(ID_LENGTH, "0");
}

/** The `index`th number that `seed` stands for. Neighbouring seeds give unrelated numbers. */
export function seededNumber(seed: number, index: number): number {
  let bits = seed + Math.imul(index + 1, 0x9e3779b9);
  bits = Math.imul(bits ^ (bits >>> 16), 0x21f0aaad);
  bits = Math.imul(bits ^ (bits >>> 15), 0x735a2d97);
  return (bits ^ (bits >>> 15)) >>> 0;
}
