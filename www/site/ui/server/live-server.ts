/** Whether a server stands behind this copy of the site. */

import { signal } from "@preact/signals";
import { audienceOf } from "../../model/links/site-address";

const RETRY_MS = 5000;

export class LiveServer {
  /** The server marks the page that it serves. No other page asks for it, so a static host gets no request that fails. */
  readonly isExpected = document.querySelector("meta[name=sinapsis-live]") !== null;
  /** The page may have come from the offline cache while its server is down. */
  readonly isAnswering = signal(this.isExpected);
  /** The server's addresses on its networks, for a page that is open on the server's own computer. */
  readonly addresses = signal<string[]>([]);

  /** Asks until the server answers. On its own computer it goes on asking, since that may change its network. */
  async check(): Promise<void> {
    if (!this.isExpected) return;
    const health = await fetch("api/health")
      .then((response) => response.json())
      .catch(() => null);
    const addresses = health?.addresses ?? this.addresses.peek();
    if (health || this.addresses.peek().length === 0) this.isAnswering.value = health !== null;
    if (String(addresses) !== String(this.addresses.peek())) this.addresses.value = addresses;
    if (!health || audienceOf(location.href) === "computer") setTimeout(() => this.check(), RETRY_MS);
  }
}
