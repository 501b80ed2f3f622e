/** The tiles that are left, beside a board on paper. */
import type { JSX } from "preact";
import { opponentOf, type Player, type Snapshot } from "../../../engine/values";
import { TILE_BOX, tile } from "../../../view/paint/tile";
import { ALL_LINES } from "../../../view/supply";
import { Picture } from "../../ui/dom";
import { INK } from "../../ui/paper/paper";
import { useMessages } from "../../ui/site";

function Hand({
  position: { tiles },
  player,
  name,
}: {
  position: Snapshot;
  player: Player;
  name: string;
}): JSX.Element {
  const colour = tiles.shared ? "shared" : player;
  return (
    <div class="left">
      <b>{name}</b>
      {ALL_LINES.map((lines) => (
        <span key={lines}>
          <Picture box={TILE_BOX} shapes={tile({ lines, colour, flat: true }, INK)} />
          {`×${tiles[player][lines - 1]}`}
        </span>
      ))}
    </div>
  );
}

/** The player to move comes first. Without `names`, that player is the reader. */
export function Hands({
  position,
  names,
}: {
  position: Snapshot;
  names?: Record<Player, string>;
}): JSX.Element {
  const messages = useMessages();
  const [mover, other] = [position.toMove, opponentOf(position.toMove)];
  if (position.tiles.shared) return <Hand position={position} player={mover} name={messages.board.pile} />;
  return (
    <>
      <Hand position={position} player={mover} name={names?.[mover] ?? messages.names.you} />
      <Hand position={position} player={other} name={names?.[other] ?? messages.names.rival} />
    </>
  );
}
