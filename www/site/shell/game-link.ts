/** Puts the game that a link asks for on the first screen. */
import type { Config } from "../../element/attributes";
import type { Snapshot } from "../../engine/values";
import { DEFAULT_OPTIONS, type GameOptions } from "../../play/options";
import { addresseeOf, type ImportedGame } from "../model/games/imported-games";
import type { Route } from "../model/links/routes";
import type { Site } from "../ui/site";
import { SHELL_MESSAGES } from "./messages";

const OPTIONS = ["rules", "opponent", "side", "hide", "seed"] as const;
const GAME_ID = /^[a-z\d]{1,32}$/;

type ShellMessages = ReturnType<typeof SHELL_MESSAGES>;

function say(
  { notices }: Site,
  text: (texts: ShellMessages) => string,
  label?: keyof ShellMessages["linkActions"],
  run?: () => void,
): void {
  notices.show({
    text: (language) => text(SHELL_MESSAGES(language)),
    action: label && run && { label: (language) => SHELL_MESSAGES(language).linkActions[label], run },
  });
}

function receive(site: Site, imported: ImportedGame): void {
  const { game, store } = site;
  const addressee = addresseeOf(imported, store);
  if (addressee !== undefined) {
    const name = store.players.nameOf(addressee);
    say(
      site,
      (texts) => texts.otherPlayers(name),
      "switchPlayer",
      () => {
        game.switchPlayer(addressee);
        receive(site, imported);
      },
    );
    return;
  }
  const remark = game.receive(imported);
  if (!remark) return;
  const text = (texts: ShellMessages): string => texts.link[remark];
  if (remark === "ownMove") say(site, text, "swapSeats", () => game.swapSeats());
  else if (remark === "playedForYou")
    say(site, text, "vouch", () => receive(site, { ...imported, isVouchedFor: true }));
  else if (remark === "behind" && !imported.gameId)
    say(site, text, "playAfresh", () => game.receive(imported, true));
  else say(site, text);
}

function importedGameOf(
  route: Route,
  config: Config,
  position: Snapshot,
  preferred: GameOptions,
): ImportedGame {
  // A link that seats the visitor is for a game against the computer.
  const level = typeof preferred.opponent === "number" ? preferred.opponent : DEFAULT_OPTIONS.opponent;
  const opponent = route.opponent?.trim() ? config.opponent : config.side ? level : "human";
  const { side, hide, seed } = config;
  const gameId = route.match?.trim().toLowerCase() ?? "";
  return {
    position,
    options: { rules: position.rules, opponent, side, hide, seed },
    gameId: GAME_ID.test(gameId) ? gameId : undefined,
    isLink: true,
    tags: { First: route.first, Second: route.second },
  };
}

export function followGameLink(
  site: Site,
  route: Route,
  config: Config,
  position: Snapshot | undefined,
): void {
  const given = OPTIONS.filter((name) => route[name]?.trim());
  const changes: Partial<GameOptions> = Object.fromEntries(given.map((name) => [name, config[name]]));
  if (position) receive(site, importedGameOf(route, config, position, site.game.preferredOptions));
  else if (given.length > 0 || route.mode?.trim()) site.game.start({ hide: [], ...changes });
}
