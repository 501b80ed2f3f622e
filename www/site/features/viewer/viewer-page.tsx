/** A board of its own for a link to a replay, a diagram or someone's own puzzle. The game in progress waits meanwhile. */
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Mode } from "../../../play/mode";
import { Replay } from "../../../play/replay";
import { Board, useBoardState } from "../../ui/board";
import { Page } from "../../ui/page";
import { GameShare, ShareButton } from "../../ui/share/game-share";
import { useTranslation } from "../../ui/site";
import { VIEWER_MESSAGES } from "./messages";

export function ViewerPage({
  kind,
  opened,
}: {
  kind: "puzzle" | "replay" | "diagram";
  opened: Mode;
}): JSX.Element {
  const texts = useTranslation(VIEWER_MESSAGES);
  const [{ mode, start }] = useState({ mode: opened, start: opened.position });
  const [state, setState] = useBoardState();
  const game = mode instanceof Replay ? (state?.line ?? state?.shown ?? mode.line) : start;
  return (
    <Page
      title={texts[kind]}
      section={kind === "puzzle" ? "puzzles" : "play"}
      layout="stage"
      rules={start.rules}
    >
      <Board mode={mode} onState={setState}>
        <ShareButton />
      </Board>
      {kind === "replay" ? (
        <GameShare game={game} shown={state?.shown?.moves.length ? state.shown : game} kind="replay" />
      ) : (
        <GameShare game={game} link={{ game: game.record, mode: kind, hide: mode.hide.join(" ") }} />
      )}
    </Page>
  );
}
