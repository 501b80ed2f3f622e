/** What two desks changed in one tournament at the same time, in the organiser's words. */

import type { JSX } from "preact";
import { tournamentTable } from "../../model/tournaments/kinds";
import { Collisions } from "../../ui/collisions";
import { useLabels } from "../../ui/messages";
import { useSite, useTranslation } from "../../ui/site";
import type { DeskProps } from "./desk-props";
import { DESK_MESSAGES } from "./messages";

export function DeskCollisions({ desk, state: { names } }: Pick<DeskProps, "desk" | "state">): JSX.Element {
  const [texts, { labelled }] = [useTranslation(DESK_MESSAGES).collided, useLabels()];
  const table = (players: unknown[]): string =>
    players.map((player) => names[Number(player ?? -1)] ?? "—").join(" – ");
  const describe = (field: string, value: unknown): string | undefined => {
    const [name, round, ...players] = field.split(":");
    if (name === "title") return String(value);
    if (name === "player") {
      const player = value as { name: string; group: string; present: boolean };
      return [player.name, player.group, !player.present && texts.absent].filter(Boolean).join(" · ");
    }
    const heading = texts.round(Number(round) + 1);
    if (name === "round") return labelled(heading, (Array.isArray(value) ? value : []).map(table).join("; "));
    if (name !== "result") return undefined;
    const { result = "", games = [] } = value as { result?: string | null; games?: string[] };
    const wins = (side: string): number =>
      games.length > 0 ? games.filter((game) => game === side).length : Number(result?.startsWith(side));
    const score = labelled(heading, `${table(players)} ${wins("first")}–${wins("second")}`);
    return /forfeit|absent/i.test(result ?? "") ? `${score} · ${texts.absent}` : score;
  };
  return <Collisions table={tournamentTable(useSite().store.database)} id={desk.id} describe={describe} />;
}
