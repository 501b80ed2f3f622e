/** A list that is one step from the Puzzles page, with the way back to it. */

import type { ComponentChildren, JSX } from "preact";
import { Page } from "../../ui/page";
import type { Place } from "../../ui/places";
import { useTranslation } from "../../ui/site";
import { BackLink } from "../../ui/tabs";
import { useStyles } from "../../ui/use-styles";
import { PUZZLES } from "./addresses";
import { PUZZLE_MESSAGES } from "./messages";
import css from "./puzzles.css?inline";

interface PracticePageProps {
  title: string;
  place: Place;
  children: ComponentChildren;
}

export function PracticePage({ title, place, children }: PracticePageProps): JSX.Element {
  useStyles(css);
  return (
    <Page title={title} section="puzzles" place={place}>
      <BackLink to={PUZZLES} label={useTranslation(PUZZLE_MESSAGES).title} />
      {children}
    </Page>
  );
}
