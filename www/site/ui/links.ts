/** The one maker of links for other people. */
import { type Route, toFragment } from "../model/links/routes";
import { type Addresses, addressFor, type Purpose } from "../model/links/site-address";
import type { Site } from "./site";

export function addressesOf({ store, liveServer }: Site): Addresses {
  const networks = liveServer.addresses.value;
  return {
    own: location.href.replace(/[?#].*/, ""),
    network: networks.find((address) => address === store.device.network) ?? networks[0] ?? null,
    chosen: store.device.address,
  };
}

/** `null` until the visitor has answered `AddressQuestion`, where others could not open this copy's address. */
export function toLink(site: Site, route: Route, purpose: Purpose): string | null {
  const address = addressFor(purpose, addressesOf(site));
  return address && address + toFragment(route);
}
