/** A list that is one step from the Puzzles page, with the way back to it. */

import type { ComponentChildren, JSX } from "preact";
import { Page } from "../../ui/page";
import { useTranslation } from "../../ui/site";
import { BackLink } from "../../ui/tabs";
import { useStyles } from "../../ui/use-styles";
import { PUZZLES } from "./addresses";
import { PUZZLE_MESSAGES } from "./messages";
import css from "./puzzles.css?inline";

export function PracticePage({
  title,
  children,
}: {
  title: string;
  children: ComponentChildren;
}): JSX.Element {
  useStyles(css);
  return (
    <Page title={title} section="puzzles">
      <BackLink to={PUZZLES} label={useTranslation(PUZZLE_MESSAGES).title} />
      {children}
    </Page>
  );
}
