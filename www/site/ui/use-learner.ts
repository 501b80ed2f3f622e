/** What the site tells a review of its reader. */
import { useMemo } from "preact/hooks";
import type { Snapshot } from "../../engine/values";
import { type Learner, UNKNOWN_LEARNER } from "../../play/learner";
import { useSite } from "./site";

export function useLearner({ tiles }: Snapshot): Learner {
  const { router } = useSite();
  // A custom rule set learns from the game whose tiles are held as its own are.
  const rules = tiles.shared ? "classic" : "faisca";
  const { reach } = UNKNOWN_LEARNER;
  return useMemo(
    () => ({ reach, openChapter: (chapter) => router.go({ page: "learn", rules, chapter }) }),
    [router, rules, reach],
  );
}
