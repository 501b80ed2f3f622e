/** The first screen: a board and a game. */
import { icon } from "../../view/icons";
import { button, html, write } from "../../view/markup";
import { SITE_ICONS } from "../icons";
import { hashOf } from "../links";
import type { Page, Site } from "../page";
import { openShare } from "../share/dialog";
import { stagePage } from "./stage";

export function playPage(site: Site): Page {
  const { game, texts, store } = site;
  const { element } = game;
  const send = (): void => {
    if (!game.match) return;
    game.markSent();
    const { position } = game.match;
    // The last tile of a game played by link has to reach the other player's copy, and not a replay.
    openShare(site, position, game.linked && position.end ? { game: position.record } : undefined);
  };
  const label = html("span");
  const share = button({}, send, icon(SITE_ICONS.share), label);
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

  game.onChange = () => {
    const { moves = [], rules } = game.match?.position ?? {};
    const hide = element.getAttribute("hide") ?? "";
    const isChampionship = ["targets", "undo", "hints"].every((aid) => hide.includes(aid));
    site.entitle(rules);
    offer.hidden = !isNew || game.joined || hide !== "";
    leave.hidden = hide === "";
    write(mode, isChampionship ? texts.more.championship[0] : texts.play.hidden);
    share.hidden = !offer.hidden || moves.length === 0;
    share.className = game.unsent ? "primary" : "quiet";
    write(label, game.unsent ? texts.play.send : texts.share.title);
  };
  game.onChange();
  return stagePage(texts.nav.play, "play", element, offer, leave, share);
}
