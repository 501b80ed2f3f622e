/** A set of puzzles as a worksheet. */
import type { JSX } from "preact";
import { toLink } from "../links";
import type { LinkedSet } from "../set-link";
import { useTranslation } from "../site";
import { Page } from "../ui/page";
import { Sheets } from "../ui/paper/paper";
import { PrintButton } from "../ui/paper/print-button";
import { MAX_QR_LENGTH } from "../ui/share/qr-code";
import { PRINT_MESSAGES } from "./messages";
import css from "./print.css?inline";
import { useSolvedPuzzles } from "./solutions";
import { worksheets } from "./worksheet";

export function SetPrintPage({ set, packed }: { set: LinkedSet; packed: string }): JSX.Element {
  const texts = useTranslation(PRINT_MESSAGES);
  const link = toLink({ set: packed });
  const sheets = worksheets(set.title, link, useSolvedPuzzles(set.items) ?? [], texts);
  return (
    <Page title={set.title || texts.kinds.worksheet} section="more" layout="wide">
      <div class="form">
        <PrintButton isReady={sheets.length > 0} />
        <p class="note" aria-live="polite">
          {sheets.length > 0 ? `${texts.pages(sheets.length)} ${texts.again}` : texts.working}{" "}
          {link.length > MAX_QR_LENGTH && texts.noQr}
        </p>
      </div>
      <Sheets css={css}>{sheets}</Sheets>
    </Page>
  );
}
