/** Asks for a problem of a chosen length and theme, on the study's board. */

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { THEMES, type Theme } from "../../../../engine/collection";
import { randomSeed } from "../../../../play/random";
import type { Option } from "../../../../view/fields";
import { titleOf } from "../../../../view/rule-picker";
import { Select } from "../../../ui/fields";
import { THEME_NAMES, useLabels } from "../../../ui/messages";
import { useTranslation } from "../../../ui/site";
import type { ToolProps } from "./tool-props";

const LENGTHS = [1, 3, 5, 7, 9, 11];

export function FindForm({ mode: { finder, position }, run, texts }: ToolProps): JSX.Element {
  const names = useTranslation(THEME_NAMES);
  const labels = useLabels();
  const [plies, setPlies] = useState(5);
  const [theme, setTheme] = useState<Theme | null>(null);
  const toggle = (): void =>
    finder.isSearching
      ? finder.stop()
      : finder.start({ rules: position.rules, plies, theme, seed: randomSeed() });
  return (
    <div class="editor-find">
      <Select
        label={texts.find.length}
        options={LENGTHS.map((length) => [String(length), texts.find.tiles(length)])}
        value={String(plies)}
        onChange={(length) => setPlies(Number(length))}
      />
      <Select
        label={labels.theme}
        options={[["", labels.anyTheme], ...THEMES.map((name): Option => [name, names[name]])]}
        value={theme ?? ""}
        onChange={(chosen) => setTheme(THEMES.find((name) => name === chosen) ?? null)}
      />
      <button type="button" class={finder.isSearching ? undefined : "primary"} onClick={() => run(toggle)}>
        {finder.isSearching ? texts.stop : texts.find.start}
      </button>
      <p class="note">{texts.find.board(titleOf(position.rules))}</p>
    </div>
  );
}
