import type { JSX } from "preact";
import { Choices } from "../../../ui/fields";
import { useTranslation } from "../../../ui/site";
import { DESK_MESSAGES } from "../messages";

export function TargetsChoice({
  areShown,
  onChange,
}: {
  areShown: boolean;
  onChange(areShown: boolean): void;
}): JSX.Element {
  const texts = useTranslation(DESK_MESSAGES).live;
  return (
    <Choices
      label={texts.targets}
      options={[
        ["shown", texts.shown],
        ["hidden", texts.hidden],
      ]}
      value={areShown ? "shown" : "hidden"}
      onChange={(chosen) => onChange(chosen === "shown")}
    />
  );
}
