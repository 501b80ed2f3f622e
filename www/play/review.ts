/** The review of a game: what to take from it, who was winning at each tile, and the wins that were missed. */
import type { Mistake, Moment, Move, Player, Review, Snapshot, Takeaway } from "../engine/values";
import type { Who } from "../messages/messages";
import type { Sight } from "./status";
import { searchTask, type Task } from "./tasks";
import type { Finding, ReviewModel, ViewModel } from "./view-model";

/** From this length on, a win that is past the player's reach is past anybody's. */
const DEEP_WIN = 9;
/** As many as fit in one row on a phone. */
const MAX_KEY_FINDINGS = 3;

/** What the review says of one tile. */
export interface Comment {
  moment?: Moment;
  mistake?: Mistake;
  /** Set if the tile threw a win. */
  sight?: Sight;
}

export class GameReview {
  readonly #game: Snapshot;
  readonly #seat: Player | null;
  #found: Review & { done: boolean } = { leaders: [], slips: [], done: false };
  #takeaway: (Takeaway & { reach: number }) | null = null;

  /** It speaks to the player in `seat`, or else to the loser. */
  constructor(game: Snapshot, seat: Player | null) {
    this.#game = game;
    this.#seat = seat;
  }

  /** The tile to open on, once it is known. With nothing to take from the game, that of the last mistake. */
  get leadTile(): number | undefined {
    return this.#takeaway ? (this.#takeaway.lead ?? this.#found.slips.at(-1))?.tile : undefined;
  }

  /** `tile` is a number from 1. */
  commentOn(tile: number): Comment {
    const { lead, praise, reach = 0 } = this.#takeaway ?? {};
    // A player with a seat is praised in the lead, and their rival is not.
    const moment = [lead, this.#seat ? null : praise].find((one) => one?.tile === tile) ?? undefined;
    const mistake = this.#found.slips.find((slip) => slip.tile === tile);
    if (moment?.kind === "missed-win") return { moment, mistake, sight: "clear" };
    if (!mistake || !this.#takeaway) return { moment };
    const plies = mistake.plies ?? Number.POSITIVE_INFINITY;
    return { moment, mistake, sight: plies <= reach ? "clear" : plies < DEEP_WIN ? "hard" : "deep" };
  }

  /** In the order of play. The key ones are the lead, the praise, and then the shortest wins, the visitor's first. */
  get #findings(): Finding[] {
    const { moves, placers } = this.#game;
    const all = moves.flatMap((move, i) => {
      const [tile, player] = [i + 1, placers[i] as Player];
      const { moment, mistake, sight } = this.commentOn(tile);
      const glyph = sight ? "?" : moment?.kind === "hard-move" ? "!" : "";
      const rank = moment ? 0 : (mistake?.plies ?? 99) + (player === (this.#seat ?? player) ? 0 : 100);
      return moment || sight ? [{ tile, player, move, glyph, rank }] : [];
    });
    const keys = [...all].sort((a, b) => a.rank - b.rank || b.tile - a.tile).slice(0, MAX_KEY_FINDINGS);
    return all.map((one) => {
      const { rank: _, ...finding } = one;
      return { ...finding, isKey: keys.includes(one), isLead: one.tile === this.leadTile };
    });
  }

  get model(): ReviewModel {
    return { ...this.#found, findings: this.#findings };
  }

  tasks(reach: number, onProgress: () => void): Task[] {
    const { record } = this.#game;
    const onTakeaway = (takeaway: Takeaway): void => {
      this.#takeaway = { ...takeaway, reach };
      onProgress();
    };
    const onReview = (review: Review, done: boolean): void => {
      this.#found = { ...review, done };
      onProgress();
    };
    const request = { kind: "takeaway", record, player: this.#seat, reach } as const;
    return [
      ...(this.#takeaway?.reach === reach ? [] : [searchTask(request, onTakeaway)]),
      ...(this.#found.done ? [] : [searchTask({ kind: "review", record }, onReview)]),
    ];
  }

  /** The scene has to be a position of the game. It is the last tile on the board that is spoken of. */
  render({ status, scene }: ViewModel, who: Record<Player, Who>): void {
    const { moves, placers, end } = scene.position;
    const [played, placer, leader] = [moves.at(-1), placers.at(-1), this.#found.leaders[moves.length]];
    const { moment, mistake, sight } = this.commentOn(moves.length);
    if (leader && !end) status.detail.push({ type: "leads", who: who[leader] });
    if (!played || !placer || (!moment && !sight)) return;
    const isPraise = moment?.kind === "hard-move" || moment?.kind === "kept-win";
    const suggest = ({ from, to }: Move): number => scene.arrows.push({ from, to, colour: "green" });
    Object.assign(status, {
      tone: isPraise ? "praise" : sight === "clear" ? "warning" : "plain",
      player: placer,
    });
    scene.circles.push({ cell: played.from, colour: isPraise ? "green" : "yellow" });
    scene.targets = [];
    if (moment) {
      status.headline = { type: "moment-title", kind: moment.kind };
      status.detail = [{ type: "moment", moment, who: who[placer], to: who[moment.player], played }];
      if (moment.safer) suggest(moment.safer);
    } else if (mistake && sight) {
      const { better, plies } = mistake;
      status.headline = { type: "mistake-title", sight };
      status.detail = [{ type: "mistake", sight, who: who[placer], played, better, plies }];
      // A win that can be seen is left for the player to find.
      if (sight !== "clear") suggest(better);
    }
  }
}
