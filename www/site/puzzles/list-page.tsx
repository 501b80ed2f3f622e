/** A list that is one step from the Puzzles page, with the way back to it. */
import type { ComponentChildren, JSX } from "preact";
import { hashOf } from "../links";
import { useTranslation } from "../site";
import { Icon } from "../ui/icon";
import { Page } from "../ui/page";
import { useStyles } from "../ui/use-styles";
import { PUZZLES } from "./addresses";
import { PUZZLE_MESSAGES } from "./messages";
import css from "./puzzles.css";

export function ListPage({ title, children }: { title: string; children: ComponentChildren }): JSX.Element {
  useStyles(css);
  return (
    <Page title={title} section="puzzles">
      {children}
      <a class="quiet" href={hashOf(PUZZLES)}>
        <Icon name="back" />
        {useTranslation(PUZZLE_MESSAGES).backToAll}
      </a>
    </Page>
  );
}
