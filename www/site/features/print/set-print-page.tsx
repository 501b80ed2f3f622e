/** A set of puzzles as a worksheet. */

import type { JSX } from "preact";
import { purposeOfSet } from "../../model/classroom/link-purpose";
import type { LinkedSet } from "../../model/homework/set-link";
import { toLink } from "../../ui/links";
import { Page } from "../../ui/page";
import { Sheets } from "../../ui/paper/paper";
import { PrintButton } from "../../ui/paper/print-button";
import { PLACES } from "../../ui/places";
import { AddressQuestion } from "../../ui/share/address-question";
import { MAX_QR_LENGTH } from "../../ui/share/qr-code";
import { useSite, useTranslation } from "../../ui/site";
import { PRINT_MESSAGES } from "./messages";
import css from "./print.css?inline";
import { useSolvedPuzzles } from "./solutions";
import { worksheets } from "./worksheet";

export function SetPrintPage({ set, packed }: { set: LinkedSet; packed: string }): JSX.Element {
  const [site, texts] = [useSite(), useTranslation(PRINT_MESSAGES)];
  const link = toLink(site, { set: packed }, purposeOfSet(site.store.database, set.id));
  const sheets = worksheets(set.title, link, useSolvedPuzzles(set.items) ?? [], texts);
  return (
    <Page title={set.title || texts.kinds.worksheet} section="more" place={PLACES.print} layout="wide">
      <div class="form">
        {link ? <PrintButton isReady={sheets.length > 0} /> : <AddressQuestion />}
        <p class="note" aria-live="polite">
          {sheets.length > 0 ? `${texts.pages(sheets.length)} ${texts.again}` : texts.working}{" "}
          {link && link.length > MAX_QR_LENGTH && texts.noQr}
        </p>
      </div>
      <Sheets css={css}>{sheets}</Sheets>
    </Page>
  );
}
