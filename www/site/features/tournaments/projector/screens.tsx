/** What the projector can show. */
import type { JSX } from "preact";
import { seatingOf } from "../../../model/tournaments/tables";
import { useTranslation } from "../../../ui/site";
import type { DeskProps } from "../desk-props";
import { DESK_MESSAGES } from "../messages";
import { PagedList } from "./paged-list";

const MAX_LETTERS = 22;

/** A long name with initials for its middle words. What tells it from a namesake's, in brackets, stays whole. */
function shortened(name = ""): string {
  return name.length > MAX_LETTERS ? name.replace(/(?<=^[^(]* )(\p{L})\p{L}{2,}(?= \p{L})/gu, "$1.") : name;
}

/** The size of the type falls with the length of the name, down to a limit past which the name is cut. */
function Name({ name, hasWon }: { name: string | undefined; hasWon?: boolean }): JSX.Element {
  const text = `${hasWon ? "✓ " : ""}${shortened(name)}`;
  return (
    <bdi class="name" data-won={hasWon || undefined} style={{ "--letters": text.length }}>
      {text}
    </bdi>
  );
}

/** In alphabetical order, so that a child finds their own table. */
export function ByName({ state, round }: DeskProps): JSX.Element {
  const texts = useTranslation(DESK_MESSAGES);
  const { names } = state;
  const seats = seatingOf(state, round).flatMap(({ table, pairing, games }) => {
    const { first, second } = games.at(-1)?.players ?? pairing;
    const seat = (player: number, opponent: number | null) => ({
      table,
      player,
      opponent,
      starts: player === first,
      hasWon: table !== null && pairing.winner === player,
    });
    return second === null ? [seat(first, null)] : [seat(first, second), seat(second, first)];
  });
  seats.sort((a, b) => (names[a.player] ?? "").localeCompare(names[b.player] ?? ""));
  const items = seats.map(({ table, player, opponent, starts, hasWon }) => (
    <li key={player}>
      <b class="badge" data-empty={!table || undefined}>
        {table ?? "–"}
      </b>
      <div>
        <Name name={names[player]} hasWon={hasWon} />
        <small>
          {opponent === null ? (
            texts.rounds.bye
          ) : starts ? (
            <b>{texts.projector.startsAgainst(shortened(names[opponent]))}</b>
          ) : (
            texts.projector.against(shortened(names[opponent]))
          )}
        </small>
      </div>
    </li>
  ));
  return <PagedList items={items} maxRows={11} maxColumns={4} />;
}

export function ByTable({ state, round }: DeskProps): JSX.Element {
  const texts = useTranslation(DESK_MESSAGES).rounds;
  const items = seatingOf(state, round).map(({ board, table, pairing, games }) => {
    const { first, second } = games.at(-1)?.players ?? pairing;
    return (
      <li key={board}>
        <b class="badge" data-empty={!table || undefined}>
          {table ?? "–"}
        </b>
        <div>
          <Name name={state.names[first]} hasWon={table !== null && pairing.winner === first} />
          <small>{table ? texts.starts : texts.bye}</small>
        </div>
        <div>{second !== null && <Name name={state.names[second]} hasWon={pairing.winner === second} />}</div>
      </li>
    );
  });
  return <PagedList items={items} maxRows={11} maxColumns={2} />;
}

export function Ranking({ state: { standings, names, system } }: DeskProps): JSX.Element {
  const items = standings.map(({ player, rank, points }) => (
    <li key={player}>
      <b class="badge" data-empty>
        {rank}
      </b>
      <div>
        <Name name={names[player]} />
      </div>
      {system !== "knockout" && <b class="points">{points}</b>}
    </li>
  ));
  return <PagedList items={items} maxRows={14} maxColumns={3} />;
}

/** Past this many on one step, the rest are counted. */
const MAX_ON_STEP = 5;

export function Podium(props: DeskProps): JSX.Element {
  const { standings, names, players, places } = props.state;
  const steps = [1, 2, 3].map((rank) => ({
    rank,
    rows: standings.filter((row) => places[row.player] === rank),
  }));
  if (steps.every(({ rows }) => rows.length === 0)) return <Ranking {...props} />;
  return (
    <ol class="podium">
      {steps
        .filter(({ rows }) => rows.length > 0)
        .map(({ rank, rows }) => (
          <li key={rank} data-rank={rank}>
            {rows.slice(0, MAX_ON_STEP).map(({ player }) => (
              <p key={player}>
                <bdi>{names[player]}</bdi> <small>{players[player]?.group}</small>
              </p>
            ))}
            {rows.length > MAX_ON_STEP && <p>+{rows.length - MAX_ON_STEP}</p>}
            <b>{rank}</b>
          </li>
        ))}
    </ol>
  );
}
