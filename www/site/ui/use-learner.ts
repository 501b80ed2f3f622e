/** What the site tells a review of its reader. */
import { useMemo } from "preact/hooks";
import type { Learner } from "../../play/learner";
import type { Mode } from "../../play/mode";
import { nearestGame, reachOf } from "../model/progress/reach";
import { useSite } from "./site";

export function useLearner(mode: Mode): Learner {
  const { router, store } = useSite();
  return useMemo(() => {
    const rules = nearestGame(mode.position);
    let reach: number | undefined;
    return {
      // It takes every stored result, so it is worked out only once a review asks.
      get reach() {
        reach ??= reachOf(store.person, rules);
        return reach;
      },
      openChapter: (chapter) => router.go({ page: "learn", rules, chapter }),
    };
  }, [router, store, store.player, mode]);
}
