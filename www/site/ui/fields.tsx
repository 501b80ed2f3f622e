/** The element's form fields, as components. */
import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { choices, type Option, select, ticks } from "../../view/fields";
import { rulePicker } from "../../view/rule-picker";
import { Dom } from "./dom";
import { useMessages, useSite } from "./site";
import { useLatest } from "./use-latest";

interface FieldProps<Value> {
  label: string;
  options: Option[];
  value: Value;
  onChange(value: Value): void;
}

function checking(values: string[]): (holder: HTMLElement) => void {
  return (holder) => {
    for (const input of holder.querySelectorAll("input")) input.checked = values.includes(input.value);
  };
}

/** One of several. */
export function Choices({ label, options, value, onChange }: FieldProps<string>): JSX.Element {
  const choose = useLatest(onChange);
  const build = (): Node[] => [choices(label, options, value, choose)];
  return <Dom build={build} version={JSON.stringify([label, options])} update={checking([value])} />;
}

/** Any of several. */
export function Ticks({ label, options, value, onChange }: FieldProps<string[]>): JSX.Element {
  const choose = useLatest(onChange);
  const build = (): Node[] => [ticks(label, options, value, choose)];
  return <Dom build={build} version={JSON.stringify([label, options])} update={checking(value)} />;
}

export function Select({ label, options, value, onChange }: FieldProps<string>): JSX.Element {
  const choose = useLatest(onChange);
  const update = (holder: HTMLElement): void => {
    (holder.querySelector("select") as HTMLSelectElement).value = options.some(([name]) => name === value)
      ? value
      : (options[0]?.[0] ?? "");
  };
  const build = (): Node[] => [select(label, options, value, choose)];
  return <Dom build={build} version={JSON.stringify([label, options])} update={update} />;
}

/** `onChange` is given `null` while the custom fields describe no playable game. */
export function RulePicker({
  value,
  onChange,
}: {
  value: string;
  onChange(rules: string | null): void;
}): JSX.Element {
  const { store, language } = useSite();
  const messages = useMessages();
  const choose = useLatest(onChange);
  // Built again only for a value that came from elsewhere, which would otherwise lose a half-made custom board.
  const picker = useRef({ shown: value, builds: 0, custom: store.preferences.customRules }).current;
  if (value !== picker.shown) Object.assign(picker, { shown: value, builds: picker.builds + 1 });
  const build = (): Node[] => [
    rulePicker({ rules: value, custom: picker.custom }, messages, ({ rules, custom }) => {
      Object.assign(picker, { shown: rules ?? picker.shown, custom });
      choose(rules);
    }),
  ];
  return <Dom build={build} version={`${language.value} ${picker.builds}`} />;
}
