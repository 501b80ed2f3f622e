/** Chooses among the screens under `#page=puzzles`. */
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { THEMES } from "../../engine/collection";
import { useSite } from "../site";
import { MistakePage } from "./mistake-page";
import { MistakesPage } from "./mistakes-page";
import { OverviewPage } from "./overview-page";
import { RepeatPage } from "./repeat-page";
import { ThemePage } from "./theme-page";
import { ThemesPage } from "./themes-page";

export function PuzzlesPage(): JSX.Element {
  const { router } = useSite();
  const [{ practice, theme: name, rules, id = "", slip: mistake }] = useState(() => router.params.peek());
  const theme = THEMES.find((other) => other === name);
  if (theme) return <ThemePage theme={theme} rules={rules} id={id} />;
  if (practice === "themes") return <ThemesPage />;
  if (practice === "again") return <RepeatPage id={id} />;
  if (practice === "slips") return id ? <MistakePage entry={id} tile={Number(mistake)} /> : <MistakesPage />;
  return <OverviewPage />;
}
