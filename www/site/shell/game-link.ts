/** Puts the game that a link asks for on the first screen. */
import type { Config } from "../../element/attributes";
import type { Snapshot } from "../../engine/values";
import { DEFAULT_OPTIONS, type GameOptions } from "../../play/options";
import type { Params } from "../links";
import type { Site } from "../site";
import type { Arrival } from "../store/arrivals";
import { SHELL_MESSAGES } from "./messages";

const OPTIONS = ["rules", "opponent", "side", "hide", "seed"] as const;
const GAME_ID = /^[a-z\d]{1,32}$/;

function receive({ game, notices }: Site, params: Params, config: Config, position: Snapshot): void {
  const preferred = game.preferredOptions;
  // A link that seats the visitor is for a game against the computer.
  const level = typeof preferred.opponent === "number" ? preferred.opponent : DEFAULT_OPTIONS.opponent;
  const opponent = params.opponent?.trim() ? config.opponent : config.side ? level : "human";
  const { side, hide, seed } = config;
  const gameId = params.match?.trim().toLowerCase() ?? "";
  const arrival: Arrival = {
    position,
    options: { rules: position.rules, opponent, side, hide, seed },
    gameId: GAME_ID.test(gameId) ? gameId : undefined,
    isLink: true,
  };
  const remark = game.receive(arrival);
  if (!remark) return;
  const again = {
    label: (language: keyof typeof SHELL_MESSAGES) => SHELL_MESSAGES[language].openAnew,
    run: () => void game.receive(arrival, true),
  };
  notices.show({
    text: (language) => SHELL_MESSAGES[language].link[remark],
    action: remark === "behind" && !arrival.gameId ? again : undefined,
  });
}

export function followGameLink(
  site: Site,
  params: Params,
  config: Config,
  position: Snapshot | undefined,
): void {
  const given = OPTIONS.filter((name) => params[name]?.trim());
  const changes: Partial<GameOptions> = Object.fromEntries(given.map((name) => [name, config[name]]));
  if (position) receive(site, params, config, position);
  else if (given.length > 0 || params.mode?.trim()) site.game.start({ hide: [], ...changes });
}
