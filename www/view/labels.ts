/** The board in words, for screen readers. */
import type { Cell, Player, Snapshot } from "../engine/values";
import type { Messages } from "../messages/messages";
import type { Scene, ViewModel } from "../play/view-model";
import { inWords, reviewCaption } from "./wording";

export function cellLabel(
  cell: Cell,
  { scene, who }: ViewModel,
  { board, analysis, names, why }: Messages,
): string {
  const { position, origin, targets, marks, suggestion } = scene;
  const index = position.moves.findIndex((move) => move.from === cell);
  const placed = position.moves[index];
  const placer = position.placers[index];
  if (placed && placer) {
    const pointing = board.pointing(placed.lines, board.directions[placed.direction], placed.to);
    const tile =
      index < scene.setUpTiles
        ? [board.setUpTile]
        : [board.tile(scene.numbered ? index + 1 : null), names[who[placer]]];
    return [cell, ...tile, pointing].join(", ");
  }
  if (position.filled.includes(cell)) return `${cell}, ${board.filled}`;
  const target = targets.find((move) => move.to === cell);
  const mark = marks.find((marked) => marked.cell === cell);
  return [
    cell,
    cell !== origin ? board.empty : position.end ? board.stuck : board.origin,
    target && board.target(target.lines, board.directions[target.direction]),
    mark && `${analysis.mark[mark.result]} ${mark.plies ? analysis.within(mark.plies) : ""}`.trim(),
    suggestion?.to === cell && board.suggested,
    scene.goal === cell && board.star,
    ...scene.badges.map((badge) => badge.cell === cell && why.badges[badge.kind]),
  ]
    .filter(Boolean)
    .join(", ");
}

export function handLabel({ tiles }: Snapshot, player: Player, name: string, { board }: Messages): string {
  const counts = tiles[player].map((count, i) => board.count(count, i + 1)).join(", ");
  return `${tiles.shared ? board.pile : `${name}. ${board.pile}`}: ${counts}.`;
}

/** An author's arrows and circles. The arrows of a proof are told by its reasons. */
export function drawingsInWords(
  { arrows, circles }: Pick<Scene, "arrows" | "circles">,
  { study }: Messages,
): string[] {
  return [
    ...arrows.flatMap(({ from, to, colour }) =>
      colour === "first" || colour === "second" ? [] : study.arrow(study.colours[colour], from, to),
    ),
    ...circles.map(({ cell, colour }) => study.circle(study.colours[colour], cell)),
  ];
}

/** What only the picture shows beside the status: the drawings, and the marked targets or what a review has found. */
export function spokenSummary({ scene, timeline, canPlay, who }: ViewModel, messages: Messages): string {
  const { review, shown, moves } = timeline ?? {};
  const parts = drawingsInWords(scene, messages);
  const { end, moves: played, placers } = scene.position;
  const [last, placer] = [played.at(-1), placers.at(-1)];
  // The status of an end says who has won, and no longer what was played.
  if (end && last && placer && !timeline && who[placer] !== "you")
    parts.push(inWords([{ type: "played", who: who[placer], move: last }], messages));
  if (review && shown === moves?.length) parts.push(reviewCaption(review, messages));
  else if (canPlay && !timeline && scene.targets.length > 0)
    parts.push(messages.board.targets(scene.origin ?? "", scene.targets.map((move) => move.to).join(", ")));
  return parts.join(" ");
}

export function diagramLabel(model: ViewModel, messages: Messages): string {
  const { position } = model.scene;
  const cells = [
    ...position.filled,
    ...position.moves.map((move) => move.from),
    ...(position.at ? [position.at] : []),
  ];
  const hands: Player[] = position.tiles.shared ? ["first"] : ["first", "second"];
  const { title, names } = model.heading ?? {};
  return [
    ...[title, names?.first, names?.second].flatMap((text) => (text ? `${text}.` : [])),
    `${messages.board.label(position.columns, position.rows)}.`,
    ...cells.map((cell) => `${cellLabel(cell, model, messages)}.`),
    ...hands.map((player) => handLabel(position, player, messages.names[model.who[player]], messages)),
    inWords([model.status.headline, ...(position.end ? model.status.detail : [])], messages),
    ...drawingsInWords(model.scene, messages),
    ...(model.note?.comment ? [model.note.comment] : []),
  ].join(" ");
}
