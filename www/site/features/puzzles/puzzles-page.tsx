/** Chooses among the screens under `#page=puzzles`. */
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useSite } from "../../ui/site";
import { MistakePage } from "./mistake-page";
import { MistakesPage } from "./mistakes-page";
import { OverviewPage } from "./overview-page";
import { RepeatPage } from "./repeat-page";
import { ThemePage } from "./theme-page";
import { ThemesPage } from "./themes-page";

export function PuzzlesPage(): JSX.Element {
  const { router } = useSite();
  const [{ practice, topic, rules, id = "", slip: mistake }] = useState(() => router.route.peek());
  if (topic) return <ThemePage theme={topic} rules={rules} id={id} />;
  if (practice === "themes") return <ThemesPage />;
  if (practice === "again") return <RepeatPage id={id} />;
  if (practice === "slips") return id ? <MistakePage entry={id} tile={Number(mistake)} /> : <MistakesPage />;
  return <OverviewPage />;
}
