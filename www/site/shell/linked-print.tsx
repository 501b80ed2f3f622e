/** The page for printing, with the worksheet that its address names. */
import type { JSX } from "preact";
import { asCodedError } from "../../engine/errors";
import type { Params } from "../links";
import { DamagedLinkPage } from "../open/damaged-link-page";
import { PrintPage } from "../print/print-page";
import { listedPuzzles } from "../print/worksheet-order";

export function printPage(params: Params): JSX.Element {
  try {
    return <PrintPage listed={listedPuzzles(params.puzzle ?? "")} />;
  } catch (error) {
    return <DamagedLinkPage error={asCodedError(error)} params={params} />;
  }
}
