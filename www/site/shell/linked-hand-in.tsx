/** The page for a child's hand-in: the class's table with it in, or what is wrong with the link. */
import type { JSX } from "preact";
import { asCodedError } from "../../engine/errors";
import { ReceiveHandIn } from "../coach/receive";
import { unpackHandIn } from "../hand-in-link";
import type { Params } from "../links";
import { DamagedLinkPage } from "../open/damaged-link-page";

export function handInPage(params: Params): Promise<JSX.Element> {
  return unpackHandIn(params.handin ?? "").then(
    (handIn) => <ReceiveHandIn handIn={handIn} />,
    (error) => <DamagedLinkPage error={asCodedError(error)} params={params} />,
  );
}
