/** The site's addresses as typed values, with their one parser and their one writer. docs/links.md describes them. */
import { ATTRIBUTES } from "../../../element/attributes";
import { THEMES } from "../../../engine/collection";
import { parseFragment } from "../../../links/fragment";

/** A name takes any text, or one of a list. */
const TEXT = null;
type Rule = typeof TEXT | readonly string[];

const texts = <Name extends string>(...names: Name[]) =>
  Object.fromEntries(names.map((name) => [name, TEXT])) as Record<Name, typeof TEXT>;

/** On any page: the site's language and colours, and the open layers, dialog and tile. */
const ANYWHERE = texts("lang", "theme", "view", "share", "tile");
/** What a link carries for a board. */
const CARRIED = texts(...ATTRIBUTES, "game", "match", "first", "second", "study", "part", "line", "set");
/** An address that names no page. The parser sets `unknown` if it asks for something that there is not. */
const BOARD = { ...CARRIED, ...texts("handin", "card", "desk", "live", "watch", "unknown") };

const PAGES = {
  learn: texts("step", "rules", "chapter"),
  puzzles: {
    topic: THEMES,
    practice: ["next", "sprint", "themes", "again", "slips"],
    ...texts("rules", "id", "slip"),
  },
  more: {},
  history: {},
  ladder: {},
  ratings: {},
  review: texts("id"),
  studies: {},
  editor: texts("id", "part", "line", "tool"),
  open: {},
  print: { ...CARRIED, kind: ["worksheet"], class: TEXT },
  clubs: CARRIED,
  coach: {
    show: [
      "puzzles",
      "link",
      "results",
      "table",
      "mistake",
      "class",
      "season",
      "weeks",
      "server",
      "pupil",
      "report",
      "cards",
    ],
    ...texts("id", "key", "set"),
  },
  tournaments: {
    show: ["new", "rounds", "standings", "players", "display", "projector", "print", "game"],
    ...texts("id", "round", "key", "sheet"),
  },
  live: texts("rules", "side"),
  join: texts("code"),
  event: texts("id"),
  classroom: {},
} as const;

type Pages = typeof PAGES;
export type PageName = keyof Pages;
type Name = keyof typeof BOARD | { [Page in PageName]: keyof Pages[Page] }[PageName];
/** An empty value is as none. A name that belongs to other pages can be read, and is never there. */
type Values<Rules> = {
  [Key in keyof Rules]?: Rules[Key] extends readonly (infer Choice)[] ? Choice | "" : string;
} & {
  [Key in Exclude<Name, keyof Rules>]?: undefined;
};

export type BoardRoute = { page?: undefined } & Values<typeof BOARD & typeof ANYWHERE>;
export type PageRoute<Page extends PageName> = { page: Page } & Values<Pages[Page] & typeof ANYWHERE>;
export type Route = BoardRoute | { [Page in PageName]: PageRoute<Page> }[PageName];

/** `hash` may be as a chat or a mail program leaves it. What its page has no use for is dropped. */
export function parseRoute(hash: string): Route {
  const { page = "", ...given } = parseFragment(hash);
  // Links of earlier releases name a topic of puzzles as `theme`.
  if (page === "puzzles" && THEMES.some((topic) => topic === given.theme))
    Object.assign(given, { topic: given.theme, theme: "" });
  const isPage = Object.hasOwn(PAGES, page);
  const rules = new Map<string, Rule>(
    Object.entries({ ...ANYWHERE, ...(isPage ? PAGES[page as PageName] : BOARD) }),
  );
  const known = Object.entries(given).filter(
    ([name, value]) => rules.has(name) && (rules.get(name)?.includes(value) ?? true),
  );
  const isUnknown = page !== "" || (known.length === 0 && Object.keys(given).length > 0);
  return { ...(isPage ? { page } : isUnknown && { unknown: "1" }), ...Object.fromEntries(known) } as Route;
}

/** The part of a link from its `#`. It holds no space, and ends in no punctuation unless the board is empty. */
export function toFragment({ game, page, ...rest }: Route): string {
  const pairs = Object.entries({ game, page, ...rest }).filter(([, value]) => value);
  return `#${pairs.map(([name, value = ""]) => `${name}=${encodeURIComponent(value)}`).join("&")}`;
}
