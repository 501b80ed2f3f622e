/** A board of its own for a study that has come as a link, a text or a file. */

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { GameTree } from "../../../engine/values";
import type { Mode } from "../../../play/mode";
import type { BoardRoute } from "../../model/links/routes";
import { toFragment } from "../../model/links/routes";
import { nameOf } from "../../model/studies/study-facts";
import { Board } from "../../ui/board";
import { Icon } from "../../ui/icon";
import { useLabels } from "../../ui/messages";
import { Page } from "../../ui/page";
import { ShareButton } from "../../ui/share/game-share";
import { keepStudy } from "../../ui/share/keep-study";
import { shownPlace } from "../../ui/share/shown-place";
import { StudyShare } from "../../ui/share/study-share";
import { useSite, useTranslation } from "../../ui/site";
import { useStyles } from "../../ui/use-styles";
import { VIEWER_MESSAGES } from "./messages";
import css from "./viewer.css?inline";

interface StudyPageProps {
  kind: "puzzle" | "replay" | "diagram";
  opened: Mode;
  text: string;
  trees: GameTree[];
  /** Which of `trees` is on the board, from 1. */
  part: number;
}

/** Leads through the studies of one text. After the last comes the first. */
function Parts({ part, total }: { part: number; total: number }): JSX.Element {
  const texts = useTranslation(VIEWER_MESSAGES);
  const route = useSite().router.route.value as BoardRoute;
  const linkTo = (step: number): string =>
    toFragment({
      ...route,
      line: "",
      view: "",
      share: "",
      part: String(((part - 1 + step + total) % total) + 1),
      tile: "0",
    });
  return (
    <p class="mode parts">
      <a class="quiet" href={linkTo(-1)} aria-label={texts.previous} title={texts.previous}>
        <Icon name="previous" />
      </a>
      {texts.part(part, total)}
      <a class="quiet" href={linkTo(1)} aria-label={texts.next} title={texts.next}>
        <Icon name="next" />
      </a>
    </p>
  );
}

export function StudyPage({ kind, opened, text, trees, part }: StudyPageProps): JSX.Element {
  useStyles(css);
  const site = useSite();
  const texts = useTranslation(VIEWER_MESSAGES);
  const [mode] = useState(opened);
  const { study } = trees[part - 1] as GameTree;
  const keep = (): void =>
    keepStudy(site, text, kind === "puzzle" ? { tile: "0" } : shownPlace(site.router.route.peek())?.place);
  return (
    <Page
      title={nameOf(study) || texts.study}
      section={kind === "puzzle" ? "puzzles" : "play"}
      layout="stage"
      rules={study.rules}
    >
      <Board mode={mode}>
        {kind !== "puzzle" && trees.length > 1 && <Parts part={part} total={trees.length} />}
        <button type="button" class="quiet" onClick={keep}>
          <Icon name="edit" />
          {useLabels().editCopy}
        </button>
        <ShareButton name="study" />
      </Board>
      <StudyShare text={text} kind={kind} />
    </Page>
  );
}
