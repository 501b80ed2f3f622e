/** How a room joins a class or a tournament. */

import type { JSX } from "preact";
import { nearAddress } from "../../model/links/site-address";
import { Select } from "../fields";
import { addressesOf, toLink } from "../links";
import { QrCode } from "../share/qr-code";
import { useSite, useTranslation } from "../site";
import { useStyles } from "../use-styles";
import { SERVER_MESSAGES } from "./messages";
import css from "./server.css?inline";

/** The address that players type, without what a browser adds by itself. */
export const typedAddress = (address: string): string => address.replace(/^http:\/\/|\/$/g, "");

export function useJoining(code: string): { where: string; code: string; qr: JSX.Element } {
  const [site, texts] = [useSite(), useTranslation(SERVER_MESSAGES)];
  return {
    where: texts.where(typedAddress(nearAddress(addressesOf(site)))),
    code: code.replace(/^..../, "$& "),
    qr: <QrCode link={toLink(site, { page: "join", code }, "live") ?? ""} label={texts.qr} />,
  };
}

/** Nothing, unless the server's computer is on several networks. */
export function NetworkChoice(): JSX.Element | null {
  const [site, texts] = [useSite(), useTranslation(SERVER_MESSAGES)];
  const addresses = site.liveServer.addresses.value;
  if (addresses.length < 2) return null;
  return (
    <Select
      label={texts.network}
      options={addresses.map((address) => [address, typedAddress(address)])}
      value={addressesOf(site).network ?? ""}
      onChange={(network) => site.store.setDevice({ network })}
    />
  );
}

export function JoinCode({ code }: { code: string }): JSX.Element {
  useStyles(css);
  const joining = useJoining(code);
  return (
    <section class="join-code">
      {joining.qr}
      <p>{joining.where}</p>
      <p class="game-code">{joining.code}</p>
      <NetworkChoice />
    </section>
  );
}
