/** The board, and beside or under it the tools. */

import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { BoardApi } from "../../../element/board-api";
import { headingOf } from "../../../play/notes";
import { toFragment } from "../../model/links/routes";
import { Board } from "../../ui/board";
import { Icon } from "../../ui/icon";
import { useLabels } from "../../ui/messages";
import { Page } from "../../ui/page";
import { ShareButton } from "../../ui/share/game-share";
import { StudyShare } from "../../ui/share/study-share";
import { useMessages, useSite, useTranslation } from "../../ui/site";
import { useLatest } from "../../ui/use-latest";
import { useListener } from "../../ui/use-listener";
import { useStyles } from "../../ui/use-styles";
import type { Autosave } from "./autosave";
import css from "./editor.css?inline";
import type { EditorMode, Tool } from "./editor-mode";
import { EDITOR_MESSAGES } from "./messages";
import { MoveTree } from "./move-tree";
import { statusTexts } from "./status-texts";
import { StepBar } from "./step-bar";
import { ToolTabs } from "./tool-tabs";
import { CommentTool } from "./tools/comment-tool";
import { DetailsTool } from "./tools/details-tool";
import { DrawTool } from "./tools/draw-tool";
import { MovesTool } from "./tools/moves-tool";
import { SetTool } from "./tools/set-tool";
import { SetupTool } from "./tools/setup-tool";
import type { ToolProps } from "./tools/tool-props";
import { useAddress } from "./use-address";
import { usePastedStudies } from "./use-pasted-studies";
import { useUndoKeys } from "./use-undo-keys";

const PANELS: Record<Tool, (props: ToolProps) => JSX.Element> = {
  moves: MovesTool,
  comment: CommentTool,
  draw: DrawTool,
  setup: SetupTool,
  details: DetailsTool,
  set: SetTool,
};

/** On a low screen, scrolls the site's bar away if that shows more of the tool. The board stays in view. */
function revealTool(screen: Element, panel: Element): void {
  const hidden = panel.getBoundingClientRect().bottom - innerHeight;
  const distance = Math.min(hidden, screen.getBoundingClientRect().top);
  if (distance > 0) scrollBy(0, distance);
}

interface EditorScreenProps {
  mode: EditorMode;
  autosave: Autosave;
}

export function EditorScreen({ mode, autosave }: EditorScreenProps): JSX.Element {
  const { store } = useSite();
  const { editor, tool } = mode;
  const { study, notes, position } = editor.tree;
  const texts = useTranslation(EDITOR_MESSAGES);
  const messages = useMessages();
  const labels = useLabels();
  const [board, setBoard] = useState<{ api: BoardApi } | null>(null);
  const run: ToolProps["run"] = (edit, done) => board?.api.update(() => mode.attempt(edit, done));
  const props = { mode, run, texts, messages };
  const Panel = PANELS[tool];
  useStyles(css);
  useAddress(mode, autosave.id);
  useUndoKeys(props);
  usePastedStudies(props);
  const [screen, panel] = [useRef<HTMLDivElement>(null), useRef<HTMLElement>(null)];
  useLayoutEffect(
    () => revealTool(screen.current as Element, panel.current as Element),
    [tool, mode.setupStep],
  );

  const heardBefore = store.database.heard.peek();
  const catchUp = (): void =>
    run(() => {
      if (autosave.catchUp()) mode.feedback = { type: "other-tab" };
    });
  const onChange = useLatest(catchUp);
  useLayoutEffect(
    () => store.database.heard.subscribe((count) => count > heardBefore && onChange()),
    [store],
  );
  useListener(window, "pagehide", () => autosave.keepUndo());
  useLayoutEffect(() => () => autosave.keepUndo(), [autosave]);

  return (
    <Page title={study.tags.Event || texts.title} section="more" layout="stage" rules={study.rules}>
      <div class="editor" ref={screen} data-large-board={position.rows > 4 || undefined}>
        <Board
          mode={mode}
          host={{ texts: statusTexts(mode, texts, messages), names: headingOf(study)?.names }}
          onState={(_, api) => setBoard({ api })}
        />
        <div class="editor-side">
          <p class="editor-title" aria-hidden="true">
            {study.tags.Event || labels.untitledStudy}
          </p>
          <StepBar {...props} act={(action) => board?.api.act(action)}>
            <ShareButton name="study" />
            <StudyShare text={editor.text} />
          </StepBar>
          <ToolTabs {...props} />
          <section class="editor-tool" ref={panel} aria-label={texts.tools[tool]}>
            <Panel {...props} />
          </section>
          {["moves", "comment", "draw"].includes(tool) && <MoveTree {...props} />}
          {tool === "moves" && notes.comment && <p class="editor-comment">{notes.comment}</p>}
          <div class="editor-foot">
            <a class="quiet" href={toFragment({ page: "studies" })}>
              <Icon name="back" />
              {texts.studies}
            </a>
            {autosave.id && (
              <span class="note" data-status={store.database.status.value}>
                {store.database.status.value === "failed" ? texts.unsaved : texts.saved}
              </span>
            )}
          </div>
        </div>
      </div>
    </Page>
  );
}
