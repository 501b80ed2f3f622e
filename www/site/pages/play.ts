/** The first screen: a board and a game. */
import { icon } from "../../view/icons";
import { assign, button, html, write } from "../../view/markup";
import { SITE_ICONS } from "../icons";
import { hashOf } from "../links";
import type { Page, Site } from "../page";
import { openShare } from "../share/dialog";

export function playPage(site: Site): Page {
  const { game, texts, store } = site;
  const { element } = game;
  const share = (): void => {
    if (!game.match) return;
    game.markLinked();
    openShare(site, game.match.position);
  };
  const label = html("span");
  const action = button({ slot: "internal-action", class: "stacked" }, share, icon(SITE_ICONS.share), label);
  const quiet = button({ class: "quiet" }, share, icon(SITE_ICONS.share), texts.share.title);
  const offer = html(
    "a",
    { class: "quiet", href: hashOf({ page: "learn" }) },
    icon(SITE_ICONS.learn),
    texts.play.offer,
  );
  const mode = html("span");
  const leave = html(
    "p",
    { class: "mode" },
    mode,
    button({ class: "quiet" }, () => game.showAids(), texts.play.showAids),
  );
  const isNew = !store.preferences.lesson;
  element.replaceChildren(action);

  game.onChange = () => {
    const { moves = [], end = null } = game.match?.position ?? {};
    const hide = element.getAttribute("hide") ?? "";
    const sending = game.linked && game.match?.opponent === "human";
    write(label, sending ? texts.play.send : texts.share.title);
    assign(action, { hidden: !end && !sending, class: sending && !end ? "stacked primary" : "stacked" });
    quiet.hidden = !action.hidden || moves.length === 0;
    offer.hidden = !isNew || moves.length > 1 || hide !== "";
    leave.hidden = hide === "";
    write(
      mode,
      ["targets", "undo", "hints"].every((aid) => hide.includes(aid))
        ? texts.more.championship[0]
        : texts.play.hidden,
    );
  };
  game.onChange();
  return {
    title: texts.nav.play,
    section: "play",
    layout: "stage",
    content: [element, html("div", { class: "under" }, offer, leave, quiet)],
  };
}
