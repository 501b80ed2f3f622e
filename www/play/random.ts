/** Seeds for the lot and for the computer's moves. */

export function randomSeed(): number {
  return Math.floor(Math.random() * 2 ** 32);
}

/** The `index`th number that `seed` stands for. Neighbouring seeds give unrelated numbers. */
export function draw(seed: number, index: number): number {
  let bits = seed + Math.imul(index + 1, 0x9e3779b9);
  bits = Math.imul(bits ^ (bits >>> 16), 0x21f0aaad);
  bits = Math.imul(bits ^ (bits >>> 15), 0x735a2d97);
  return (bits ^ (bits >>> 15)) >>> 0;
}
