/** The review of a finished game in the history. */
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { GameState } from "../../../play/game-state";
import { reviewOf } from "../../../play/replay";
import { toStored } from "../../model/games/game-kind";
import { canBeNamed, humanNames, sideNames } from "../../model/games/participants";
import { toFragment } from "../../model/links/routes";
import { Board, useBoardState } from "../../ui/board";
import { Icon } from "../../ui/icon";
import { Page } from "../../ui/page";
import { GameShare, ShareButton } from "../../ui/share/game-share";
import { useMessages, useSite, useTranslation } from "../../ui/site";
import { useStyles } from "../../ui/use-styles";
import { AnnotateButton } from "./annotate-button";
import css from "./history.css?inline";
import { HISTORY_MESSAGES } from "./messages";
import { NamedShare, SHARE_CHOICE } from "./named-share";
import { NamesButton, NamesDialog } from "./names-dialog";

export function ReviewPage({ game }: { game: GameState }): JSX.Element {
  const { router, store } = useSite();
  const texts = useTranslation(HISTORY_MESSAGES);
  useStyles(css);
  // Another tab may delete the game while it is being reviewed.
  const { id = "" } = router.route.peek();
  const stored = store.games.get(id);
  const entry = stored ?? { ...toStored(game, Date.now()), id };
  const names = sideNames(entry, store, texts.computer);
  const hasPeople = Object.values(humanNames(entry, store)).some(Boolean);
  const [state, setState] = useBoardState();
  const review = useMemo(
    () => reviewOf(game, { names: hasPeople ? names : undefined, tile: state?.mode?.position.moves.length }),
    [game, names.first, names.second],
  );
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
        <a class="quiet" href={toFragment({ page: "history" })} onClick={goBack}>
          <Icon name="back" />
          {texts.title}
        </a>
        <ShareButton name={hasPeople ? SHARE_CHOICE : undefined} />
        {stored && canBeNamed(entry, store) && <NamesButton entry={entry} />}
        <AnnotateButton entry={entry} names={names} />
      </Board>
      <GameShare game={state?.line ?? state?.shown ?? game.position} shown={state?.shown} kind="replay" />
      <NamedShare entry={entry} names={names} />
      <NamesDialog />
    </Page>
  );
}
