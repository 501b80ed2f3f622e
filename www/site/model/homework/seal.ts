/**
 * Sealing bytes for a desk: X25519 and XChaCha20-Poly1305. The sender's key is made from their secret and the
 * nonce, so their own devices can open what they sealed, and nobody else but the desk can.
 */
import { xchacha20poly1305 } from "@noble/ciphers/chacha.js";
import { x25519 } from "@noble/curves/ed25519.js";
import { sha256 } from "@noble/hashes/sha2.js";
import { concatBytes, randomBytes, utf8ToBytes } from "@noble/hashes/utils.js";
import { base64urlnopad as base64 } from "@scure/base";

const NONCE_BYTES = 24;
const KEY_BYTES = 32;

/** A desk's secret and public keys are in Base64. */
export const newDeskSecret = (): string => base64.encode(x25519.utils.randomSecretKey());
export const publicKeyOf = (secret: string): string =>
  base64.encode(x25519.getPublicKey(base64.decode(secret)));

const senderSecret = (secret: string, nonce: Uint8Array): Uint8Array =>
  sha256(concatBytes(utf8ToBytes(secret), nonce));

function cipherOf(
  secret: Uint8Array,
  key: Uint8Array,
  sender: Uint8Array,
  nonce: Uint8Array,
): ReturnType<typeof xchacha20poly1305> {
  return xchacha20poly1305(sha256(concatBytes(x25519.getSharedSecret(secret, key), sender)), nonce);
}

/** In Base64: the nonce, the sender's public key and the ciphertext. */
export function seal(bytes: Uint8Array, deskKey: string, secret: string): string {
  const nonce = randomBytes(NONCE_BYTES);
  const own = senderSecret(secret, nonce);
  const sender = x25519.getPublicKey(own);
  return base64.encode(
    concatBytes(nonce, sender, cipherOf(own, base64.decode(deskKey), sender, nonce).encrypt(bytes)),
  );
}

export type Opener = { deskSecret: string } | { deskKey: string; secret: string };

/** `null` if it was not sealed for or by `opener`, or has been changed. */
export function unseal(sealed: string, opener: Opener): Uint8Array | null {
  try {
    const bytes = base64.decode(sealed);
    const [nonce, sender] = [
      bytes.subarray(0, NONCE_BYTES),
      bytes.subarray(NONCE_BYTES, NONCE_BYTES + KEY_BYTES),
    ];
    const cipher =
      "deskSecret" in opener
        ? cipherOf(base64.decode(opener.deskSecret), sender, sender, nonce)
        : cipherOf(senderSecret(opener.secret, nonce), base64.decode(opener.deskKey), sender, nonce);
    return cipher.decrypt(bytes.subarray(NONCE_BYTES + KEY_BYTES));
  } catch {
    return null;
  }
}
