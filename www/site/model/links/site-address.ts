/** Where a link for other people leads. The address of this copy of the site will do only if they can reach it. */

/** Who can open an address. */
export type Audience = "anyone" | "network" | "computer";

/**
 * What a link is for. `publishing` is an adult's link, which is opened at home or next year. `playing` is a child's,
 * who is never asked for an address. A `live` game is on this server.
 */
export type Purpose = "publishing" | "playing" | "live";

export interface Addresses {
  /** That of this page, without its query and fragment. */
  own: string;
  /** The server's on its network, if it has told one. */
  network: string | null;
  /** What the visitor has answered, where "" stands for this copy. */
  chosen: string | undefined;
}

const COMPUTER = /^((.+\.)?localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/;
const NETWORK =
  /^((10|192\.168|169\.254|172\.(1[6-9]|2\d|3[01])|100\.(6[4-9]|[7-9]\d|1[01]\d|12[0-7]))(\.\d+){2,3}|\[(f[cd]|fe[89ab])[\da-f:]+\]|[^.[]+|.+\.(local|lan|internal|home\.arpa))$/;

export function audienceOf(address: string): Audience {
  const { protocol, hostname } = new URL(address);
  if (!protocol.startsWith("http") || COMPUTER.test(hostname)) return "computer";
  return NETWORK.test(hostname) ? "network" : "anyone";
}

/** The address by which the most devices reach this very copy. */
export function nearAddress({ own, network }: Addresses): string {
  return audienceOf(own) === "computer" ? (network ?? own) : own;
}

/** `null` if the visitor has to be asked. */
export function addressFor(purpose: Purpose, addresses: Addresses): string | null {
  const [near, { chosen }] = [nearAddress(addresses), addresses];
  if (purpose === "live" || audienceOf(near) === "anyone") return near;
  if (chosen !== undefined) return chosen || near;
  return purpose === "publishing" ? null : near;
}

/** A site's address as it is typed or pasted. `null` if it is none, or no other device could open it. */
export function parseSiteAddress(typed: string): string | null {
  const text = typed.trim();
  try {
    const { origin, pathname } = new URL(/^[a-z]+:\/\//i.test(text) ? text : `https://${text}`);
    const isUsable = !/\s/.test(text) && /[.:]/.test(text) && audienceOf(origin) !== "computer";
    return isUsable ? origin + pathname.replace(/\/[^/.]+$/, "$&/") : null;
  } catch {
    return null;
  }
}
