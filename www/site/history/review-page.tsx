/** The review of a finished game in the history. */
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { GameState } from "../../play/game-state";
import { reviewOf } from "../../play/replay";
import { hashOf } from "../links";
import { useMessages, useSite, useTranslation } from "../site";
import { Board, useBoardState } from "../ui/board";
import { Icon } from "../ui/icon";
import { Page } from "../ui/page";
import { Share, ShareButton } from "../ui/share/share-dialog";
import { HISTORY_MESSAGES } from "./messages";

export function ReviewPage({ game }: { game: GameState }): JSX.Element {
  const { router } = useSite();
  const [review] = useState(() => reviewOf(game, {}));
  const [state, setState] = useBoardState();
  // Going back, and not forward to the same address, finds the list as it was left.
  const goBack = (event: Event): void => {
    const { from, layers = [] } = router.state;
    if (from !== "history") return;
    event.preventDefault();
    history.go(-1 - layers.length);
  };
  return (
    <Page title={useMessages().actions.review} section="more" layout="stage" rules={game.position.rules}>
      <Board mode={review} onState={setState}>
        <a class="quiet" href={hashOf({ page: "history" })} onClick={goBack}>
          <Icon name="back" />
          {useTranslation(HISTORY_MESSAGES).title}
        </a>
        <ShareButton />
      </Board>
      <Share game={state?.line ?? state?.shown ?? game.position} shown={state?.shown} kind="replay" />
    </Page>
  );
}
