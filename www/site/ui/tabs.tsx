/** Links between the views of one thing, with the way back to the list that it came from. */
import type { JSX } from "preact";
import type { Route } from "../model/links/routes";
import { toFragment } from "../model/links/routes";
import { Icon } from "./icon";
import css from "./tabs.css?inline";
import { useStyles } from "./use-styles";

export function BackLink({ to, label }: { to: Route; label: string }): JSX.Element {
  useStyles(css);
  return (
    <a class="quiet way-back" href={toFragment(to)}>
      <Icon name="back" />
      {label}
    </a>
  );
}

interface TabsProps<Name extends string> {
  label: string;
  tabs: Partial<Record<Name, string>>;
  current: Name;
  addressOf(name: Name): Route;
}

export function Tabs<Name extends string>({ label, tabs, current, addressOf }: TabsProps<Name>): JSX.Element {
  useStyles(css);
  return (
    // biome-ignore lint/a11y/useSemanticElements: the bar's styles are those of every `nav`.
    <div class="view-tabs" role="navigation" aria-label={label}>
      {(Object.keys(tabs) as Name[]).map((name) => (
        <a key={name} href={toFragment(addressOf(name))} aria-current={name === current ? "page" : undefined}>
          {tabs[name]}
        </a>
      ))}
    </div>
  );
}
