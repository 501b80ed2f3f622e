/** Whether a server for live games stands behind this copy of the site. */
import { signal } from "@preact/signals";

const RETRY_MS = 5000;

export class LiveServer {
  /** The server marks the page that it serves. No other page asks for it, so a static host gets no request that fails. */
  readonly isExpected = document.querySelector("meta[name=sinapsis-live]") !== null;
  /** The page may have come from the offline cache while its server is down. */
  readonly isAnswering = signal(this.isExpected);
  /** The server's address on its network, for a page that is open on the server's own computer. */
  readonly address = signal<string | null>(null);

  /** Asks until the server answers. */
  async check(): Promise<void> {
    if (!this.isExpected) return;
    const health = await fetch("api/health")
      .then((response) => response.json())
      .catch(() => null);
    this.isAnswering.value = health !== null;
    this.address.value = health?.address ?? null;
    if (!health) setTimeout(() => this.check(), RETRY_MS);
  }
}
