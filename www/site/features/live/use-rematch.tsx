/** Offering, accepting, declining and withdrawing a rematch. None of it leaves a result. */

import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Player } from "../../../engine/values";
import { BoardAction } from "../../ui/board";
import { Icon } from "../../ui/icon";
import { useRequest } from "../../ui/server/use-request";
import { useSite, useTranslation } from "../../ui/site";
import type { GameProps } from "./game-props";
import { LIVE_MESSAGES } from "./messages";

interface Rematch {
  /** Beside the board's own button, and under it. */
  action: JSX.Element | null;
  refusal: JSX.Element | null;
  accept(): void;
  /** By the rival. */
  isOffered: boolean;
}

export function useRematch({ connection, game }: GameProps, seat: Player | null): Rematch {
  const { router, notices } = useSite();
  const texts = useTranslation(LIVE_MESSAGES).board;
  const [[run], { rematch, open }] = [useRequest(), game];
  const offer = seat && rematch && !rematch.accepted ? (rematch.by === seat ? "own" : "rival's") : null;
  const last = useRef({ offer, isWithdrawing: false }).current;
  useLayoutEffect(() => {
    if (last.offer && rematch?.accepted) router.go({ live: rematch.code });
    else if (last.offer === "own" && !rematch && !last.isWithdrawing)
      notices.show({ text: (language) => LIVE_MESSAGES(language).board.declined });
    else if (last.offer && !rematch) notices.closeTransient();
    Object.assign(last, { offer, isWithdrawing: false });
  }, [offer]);

  const accept = (): void =>
    run(async () => {
      const next = rematch?.accepted ? rematch : (await connection.act("rematch")).rematch;
      if (next?.accepted) router.go({ live: next.code });
    });
  const drop = (): void => {
    last.isWithdrawing = true;
    run(() => connection.act("cancel"));
  };
  const label = offer ? texts.accept : seat ? texts.rematch : texts.watchRematch;
  const canPlayAgain = rematch?.accepted || (seat !== null && open.length === 0);
  const waiting = (
    <p slot="internal-action" class="event-standing" role="status">
      {texts.offered}
    </p>
  );
  return {
    action:
      offer === "own" ? waiting : canPlayAgain ? <BoardAction onClick={accept}>{label}</BoardAction> : null,
    refusal: offer && (
      <button type="button" class="quiet" onClick={drop}>
        <Icon name="close" />
        {offer === "own" ? texts.withdraw : texts.decline}
      </button>
    ),
    accept,
    isOffered: offer === "rival's",
  };
}
