/** The colours that the builder offers. */

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { lightPalette } from "../../ui/light-palette";
import { useTranslation } from "../../ui/site";
import type { Attributes } from "./design";
import { CLUB_MESSAGES } from "./messages";

const COLOURS = ["accent", "first", "second", "board", "cell"] as const;

function hexOf(rgb: string): string {
  const channels = (rgb.match(/\d+/g) ?? []).slice(0, 3);
  return `#${channels.map((channel) => Number(channel).toString(16).padStart(2, "0")).join("")}`;
}

export function ColourFields({
  colours,
  onChange,
}: {
  colours: Attributes;
  onChange(colours: Attributes): void;
}): JSX.Element {
  const texts = useTranslation(CLUB_MESSAGES);
  const [usual] = useState(lightPalette);
  return (
    <fieldset>
      <legend>{texts.colour}</legend>
      <div class="colours">
        {COLOURS.map((name) => (
          <label key={name}>
            <input
              type="color"
              value={colours[name] ?? hexOf(usual[name])}
              onInput={({ currentTarget }) => onChange({ ...colours, [name]: currentTarget.value })}
            />
            {texts.colours[name]}
          </label>
        ))}
      </div>
      <button type="button" class="quiet" onClick={() => onChange({})}>
        {texts.resetColours}
      </button>
    </fieldset>
  );
}
