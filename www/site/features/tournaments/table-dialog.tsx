/** What else can happen at a table: a game live or on this device, a forfeit, or a swap. */

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Result } from "../../../engine/tournaments";
import type { Option } from "../../../view/fields";
import type { Seating } from "../../model/tournaments/tables";
import { Dialog } from "../../ui/dialog";
import { Select } from "../../ui/fields";
import { Icon } from "../../ui/icon";
import { useSite, useTranslation } from "../../ui/site";
import { gameAddress } from "./addresses";
import { type DeskProps, useDeskAction } from "./desk-props";
import { TableControls } from "./live-round/live-controls";
import { DESK_MESSAGES } from "./messages";

type TableProps = DeskProps & { seat: Seating };

function Swap({ desk, state, round, seat: { pairing } }: TableProps): JSX.Element | null {
  const [{ table: texts }, attempt] = [useTranslation(DESK_MESSAGES), useDeskAction()];
  const { router } = useSite();
  const { names, swappable, canChangeOpponents, rounds } = state;
  const own = [pairing.first, pairing.second].filter((player) => player !== null);
  const [[a, chosen], setChoice] = useState([pairing.first, -1]);
  const others = (canChangeOpponents ? swappable : own).filter((player) => player !== a);
  others.sort((x, y) => (names[x] ?? "").localeCompare(names[y] ?? ""));
  const b =
    others.find((player) => player === chosen) ?? others.find((player) => own.includes(player)) ?? others[0];
  if (round !== rounds.length - 1 || !swappable.includes(pairing.first) || a === undefined || b === undefined)
    return null;
  const options = (players: number[]): Option[] =>
    players.map((player) => [String(player), names[player] ?? ""]);
  return (
    <section class="swap">
      <Select
        label={texts.swap}
        options={options(own)}
        value={String(a)}
        onChange={(value) => setChoice([Number(value), b])}
      />
      <Select
        label={texts.swapWith}
        options={options(others)}
        value={String(b)}
        onChange={(value) => setChoice([a, Number(value)])}
      />
      <button
        type="button"
        onClick={() =>
          attempt(() => desk.change((tournament) => tournament.swap(a, b))) && router.closeDialog()
        }
      >
        {own.includes(b) ? texts.swapStart : texts.swapPlaces}
      </button>
    </section>
  );
}

export function TableDialog(props: TableProps): JSX.Element {
  const { desk, state, round, seat } = props;
  const { router } = useSite();
  const [{ table: texts, rounds }, attempt] = [useTranslation(DESK_MESSAGES), useDeskAction()];
  const { table, pairing, board, games } = seat;
  const forfeits: [Result, string][] = [
    ["second-by-forfeit", texts.didNotCome(state.names[pairing.first] ?? "")],
    ["first-by-forfeit", texts.didNotCome(state.names[pairing.second ?? -1] ?? "")],
    ["both-absent", texts.neitherCame],
  ];
  const forfeit = (result: Result): void => {
    attempt(() =>
      desk.change((tournament) =>
        tournament.setResult(round, board, result === pairing.result ? null : result),
      ),
    );
    router.closeDialog();
  };
  const play = (key: string): void => {
    router.closeDialog();
    router.go(gameAddress(desk.id, key));
  };
  return (
    <Dialog title={table ? rounds.table(table) : rounds.bye}>
      {!table && <p>{state.system === "knockout" ? texts.byeGoesOn : texts.byeScores}</p>}
      <TableControls {...props} />
      {games
        .filter(({ key, isOpen }) => isOpen || state.games[key]?.record)
        .map(({ key, isOpen, game }) => (
          <button key={key} type="button" onClick={() => play(key)}>
            <Icon name="play" />
            {isOpen ? texts.playHere : texts.seeGame}
            {state.bestOf > 1 && ` (${rounds.game(game + 1)})`}
          </button>
        ))}
      {table &&
        forfeits.map(([result, label]) => (
          <button
            key={result}
            type="button"
            aria-pressed={result === pairing.result}
            onClick={() => forfeit(result)}
          >
            {label}
          </button>
        ))}
      <Swap {...props} />
    </Dialog>
  );
}
