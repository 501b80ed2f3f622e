/** Chooses among the screens under `#page=puzzles`. */
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useSite } from "../../ui/site";
import { MistakePage } from "./mistake-page";
import { MistakesPage } from "./mistakes-page";
import { OverviewPage } from "./overview-page";
import { SprintPage } from "./sprint-page";
import { StreamPage } from "./stream-page";
import { ThemePage } from "./theme-page";
import { ThemesPage } from "./themes-page";

export function PuzzlesPage(): JSX.Element {
  const { router, store } = useSite();
  const [{ practice, topic, rules, id = "", slip: mistake }] = useState(() => router.route.peek());
  if (topic) return <ThemePage theme={topic} rules={rules} id={id} />;
  if (practice === "themes") return <ThemesPage />;
  if (practice === "next" || practice === "again")
    return <StreamPage id={id} rules={rules} wantsDue={practice === "again"} />;
  if (practice === "sprint") return <SprintPage key={store.player} rules={rules} />;
  if (practice === "slips") return id ? <MistakePage entry={id} tile={Number(mistake)} /> : <MistakesPage />;
  return <OverviewPage />;
}
