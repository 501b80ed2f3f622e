/** Choosing what of a tournament to print, above the sheets as they will come out. */

import type { JSX } from "preact";
import { Choices } from "../../../ui/fields";
import { useLabels } from "../../../ui/messages";
import { Page } from "../../../ui/page";
import { Sheets } from "../../../ui/paper/paper";
import { PrintButton } from "../../../ui/paper/print-button";
import { PLACES } from "../../../ui/places";
import { useSite, useTranslation } from "../../../ui/site";
import { BackLink } from "../../../ui/tabs";
import { deskAddress, type Printout, sheetAddress } from "../addresses";
import type { DeskProps } from "../desk-props";
import { DESK_MESSAGES } from "../messages";
import { Diplomas } from "./diplomas";
import css from "./print.css?inline";
import { PairingSheet, ResultSlips } from "./round-sheets";
import { StandingsSheet } from "./standings-sheet";

const SHEETS: Record<Printout, (props: DeskProps) => JSX.Element> = {
  pairings: PairingSheet,
  slips: ResultSlips,
  standings: StandingsSheet,
  podium: (props) => <Diplomas {...props} lastRank={3} />,
  diplomas: (props) => <Diplomas {...props} lastRank={Infinity} />,
};

export function TournamentPrintPage(props: DeskProps): JSX.Element {
  const { router } = useSite();
  const { print: texts, untitled } = useTranslation(DESK_MESSAGES);
  const { desk, state, round } = props;
  const { sheet: asked = "" } = router.route.value;
  const sheet = Object.hasOwn(SHEETS, asked) ? (asked as Printout) : "pairings";
  const hasPodium = state.places.some((place) => place !== null && place <= 3);
  const [title, Contents] = [state.title || untitled, SHEETS[sheet]];
  return (
    <Page title={texts.title} section="more" place={PLACES.print} layout="wide">
      <BackLink
        to={
          sheet === "pairings" || sheet === "slips"
            ? deskAddress("rounds", desk.id, round)
            : deskAddress("standings", desk.id)
        }
        label={title}
      />
      <div class="form">
        <Choices
          label={useLabels().whatToPrint}
          options={Object.entries(texts.sheets)}
          value={sheet}
          onChange={(chosen) => router.replace(sheetAddress(desk.id, chosen as Printout, round))}
        />
        <PrintButton isReady={sheet !== "podium" || hasPodium} />
        {!hasPodium && (sheet === "podium" || sheet === "diplomas") && <p class="note">{texts.noPlaces}</p>}
      </div>
      <Sheets css={css}>
        <Contents {...props} />
      </Sheets>
    </Page>
  );
}
