// What the browsers of .browserslistrc have, by MDN's compatibility data.
import { createRequire } from "node:module";
import browserslist from "browserslist";
import { isOlder, ROOT } from "./shell.mjs";

/** @typedef {import("@mdn/browser-compat-data").Identifier} Feature */
/** @type {import("@mdn/browser-compat-data").CompatData} */
const { api, css, javascript } = createRequire(import.meta.url)("@mdn/browser-compat-data");
const TARGETS = browserslist(undefined, { path: ROOT }).map((target) =>
  target.replace("ios_saf", "safari_ios").split(" "),
);

/** @type {(feature: Feature) => boolean} */
const isEverywhere = ({ __compat }) =>
  TARGETS.every(([browser = "", version = ""]) =>
    [Reflect.get(__compat?.support ?? {}, browser) ?? []]
      .flat()
      .some(
        ({ version_added: since, flags }) => since && !flags && !isOlder(version, since.replace("≤", "")),
      ),
  );

/** @type {(group: Feature | undefined) => { name: string, isMissing: boolean, feature: Feature }[]} */
const list = (group = {}) =>
  Object.entries(group).flatMap(([key, feature]) =>
    key === "__compat"
      ? []
      : {
          name: key.replace(/_static$/, ""),
          isMissing: !isEverywhere(/** @type {Feature} */ (feature)),
          feature: /** @type {Feature} */ (feature),
        },
  );

export const GLOBALS = [...list(javascript.builtins), ...list(api)];
export const MEMBERS = GLOBALS.flatMap(({ name: owner, feature }) =>
  list(feature).map((member) => ({ ...member, owner })),
);
export const STYLES = [css.properties, css.selectors, css["at-rules"], css.types, css.types?.color].flatMap(
  list,
);
