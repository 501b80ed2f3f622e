/** What the list shows before there is any study. */
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { treeOf } from "../../../engine/positions";
import { useTranslation } from "../../ui/site";
import { StillBoard } from "../../ui/still-board";
import { STUDIES_MESSAGES } from "./messages";

const SAMPLE = "classic: a1 b1 b2 b3 a3 a2 a4 {[%cal Ga4b4] [%csl Rd4]}";

export function Invitation(): JSX.Element {
  const texts = useTranslation(STUDIES_MESSAGES);
  const [{ position, notes }] = useState(() => treeOf(SAMPLE));
  return (
    <section class="invitation">
      <StillBoard position={position} notes={notes} />
      <h2>{texts.invitation}</h2>
      <p>{texts.empty}</p>
    </section>
  );
}
