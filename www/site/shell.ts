/** What is around every page: the name, the navigation and the line for notices. */
import { ICONS, icon } from "../view/icons";
import { assign, button, fill, html } from "../view/markup";
import { LIVE_PALETTE } from "../view/paint/palette";
import { picture } from "../view/paint/svg-renderer";
import { TILE_BOX, tile } from "../view/paint/tile";
import { TITLES } from "../view/rule-picker";
import { SITE_ICONS } from "./icons";
import { hashOf } from "./links";
import type { Page, Section, Site } from "./page";

const SECTIONS: Section[] = ["play", "learn", "puzzles", "more"];

export class Shell {
  readonly #header = document.querySelector("header") as HTMLElement;
  readonly #main = document.querySelector("main") as HTMLElement;
  readonly #notices = this.#header.appendChild(html("div", { class: "notices", "aria-live": "polite" }));
  readonly #bar = this.#header.insertBefore(html("div", { class: "bar" }), this.#notices);

  readonly #name = document.createTextNode("Sinapsis");

  /** Names the game that is on the board. */
  entitle(rules = "classic"): void {
    this.#name.data = TITLES[rules] ?? "Sinapsis";
  }

  /** Shows a message until it is closed or, unless it is `lasting`, the visitor moves on. It floats, so that the board does not move. */
  notify(message: string, close: string, lasting = false): void {
    const notice: HTMLElement = html(
      "p",
      { "data-lasting": lasting },
      html("span", {}, message),
      button({ class: "quiet", "aria-label": close }, () => notice.remove(), icon(ICONS.close)),
    );
    for (const old of this.#notices.children) if (old.textContent === message) old.remove();
    this.#notices.append(notice);
  }

  renderBar({ texts, store }: Site, current: Section): void {
    const { name } = store;
    const links = SECTIONS.map((section) =>
      html(
        "a",
        {
          href: hashOf(section === "play" ? {} : { page: section }),
          "aria-current": section === current && "page",
        },
        icon(SITE_ICONS[section]),
        html("span", {}, texts.nav[section]),
      ),
    );
    const logo = picture(
      TILE_BOX,
      tile({ lines: 2, direction: "right", ground: "accent", flat: true }, LIVE_PALETTE),
    );
    const brand = html(
      "a",
      { class: "brand", href: "#" },
      logo,
      html("span", {}, this.#name, name && html("small", {}, name)),
    );
    fill(this.#bar, brand, html("nav", {}, ...links));
  }

  /** With `arrived`, the visitor has just come from another page, and is brought to the top of this one. */
  show(site: Site, { title, section, layout, content }: Page, arrived: boolean): void {
    const focusedName = document.activeElement?.closest("[data-keep-focus]")?.getAttribute("data-keep-focus");
    const hadFocus = this.#main.matches(":focus-within");
    document.title = `${title} · Sinapsis`;
    this.renderBar(site, section);
    assign(this.#main, { class: layout });
    fill(this.#main, html("h1", { class: layout === "stage" && "spoken" }, title), ...content);
    if (arrived) {
      for (const notice of this.#notices.querySelectorAll("p:not([data-lasting])")) notice.remove();
      scrollTo(0, 0);
    }
    const chosen = this.#main.querySelector<HTMLElement>(`[data-keep-focus="${focusedName}"] input:checked`);
    if (chosen && !arrived) chosen.focus();
    else if (arrived || hadFocus) this.#main.focus({ preventScroll: true });
  }
}
