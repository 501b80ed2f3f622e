/** What the organiser does to one tournament. Each action starts from what is stored, and is stored at once. */

import {
  applyEdit,
  emptyTournament,
  type Overview,
  type System,
  type Tournament,
} from "../../../engine/tournaments";
import type { Player } from "../../../engine/values";
import type { Database } from "../../store/database";
import { newId } from "../../store/new-id";
import { Table } from "../../store/table";
import type { Member } from "../rosters/kinds";
import { entrantId, matchPupils, peopleOf } from "./entrants";
import { countRounds, laterRounds, toFields } from "./fields";
import type { LiveSettings, PlayedGame, ProjectorState, StoredTournament, TournamentFields } from "./kinds";
import { PROJECTOR, tournamentTable } from "./kinds";
import { readTournament } from "./stored-tournament";
import { displayNames, findGame } from "./tables";

export interface Plan {
  title: string;
  rules: string;
  system: System;
  members: Member[];
  /** The classes that the members were taken from. */
  classIds?: string[];
  /** For a Swiss. */
  rounds: number;
  /** For a knockout. */
  bestOf: number;
}

export type DeskState = StoredTournament & Overview & { names: string[] };

function enter(tournament: Tournament, members: Member[]): void {
  for (const { name, group = "" } of members) tournament.rename(tournament.add(name), name, group);
}

export class Desk {
  readonly id: string;
  readonly #database: Database;
  #last: { stored: TournamentFields | null; state: DeskState | null } = { stored: null, state: null };

  constructor(database: Database, id: string) {
    this.#database = database;
    this.id = id;
  }

  /** Stores a tournament with its first round paired. */
  static begin(database: Database, { title, rules, system, members, rounds, bestOf, classIds }: Plan): Desk {
    const text = applyEdit(emptyTournament(system), (tournament) => {
      enter(tournament, members);
      if (system === "swiss") tournament.planRounds(rounds);
      if (system === "knockout") tournament.setBestOf(bestOf);
      tournament.pairRound();
    });
    const [id, now] = [newId(), Date.now()];
    const fields = toFields({ title, rules, text, games: {}, began: now });
    const pupils = matchPupils(database, members, classIds).map((person, i) => [`person:${i}`, person]);
    tournamentTable(database).put(id, { ...fields, ...Object.fromEntries(pupils) });
    return new Desk(database, id);
  }

  /** `null` if it has been deleted or cannot be read. It is the same object until the tournament changes. */
  get state(): DeskState | null {
    const stored = tournamentTable(this.#database).get(this.id);
    if (stored !== this.#last.stored) {
      const read = stored && readTournament(stored);
      this.#last = {
        stored,
        state: read && { ...read, ...read.overview, names: displayNames(read.overview) },
      };
    }
    return this.#last.state;
  }

  /** The id of the person that each player is. */
  get people(): string[] {
    const stored = tournamentTable(this.#database).get(this.id);
    return stored ? peopleOf(this.#database, this.id, stored) : [];
  }

  get projection(): ProjectorState {
    return new Table(this.#database, PROJECTOR).get(this.id) ?? {};
  }

  project(changes: ProjectorState): void {
    new Table(this.#database, PROJECTOR).put(this.id, { ...this.projection, ...changes });
  }

  #save(changes: (stored: StoredTournament) => Partial<StoredTournament>): void {
    if (!this.state) return;
    const { title, rules, began, live, games, text } = this.state;
    const stored = { title, rules, began, live, games, text };
    const [fields, shown] = [toFields({ ...stored, ...changes(stored) }), this.state.rounds.length];
    // Rounds that `readTournament` left out are kept, until another is paired or taken back in their place.
    const hidden =
      this.#last.stored && countRounds(fields) === shown ? laterRounds(this.#last.stored, shown) : {};
    // A player stays the same person when they are renamed, and on a device that has other classes.
    const people = Object.fromEntries(
      this.people.flatMap((person, i) =>
        fields.live || person !== entrantId(this.id, i) ? [[`person:${i}`, person]] : [],
      ),
    );
    tournamentTable(this.#database).put(this.id, { ...fields, ...hidden, ...people });
  }

  setTitle(title: string): void {
    this.#save(() => ({ title }));
  }

  /** It throws a coded error, and changes nothing, if the engine refuses. */
  change(action: (tournament: Tournament) => unknown): void {
    const wasFinished = this.state?.isFinished;
    this.#save(({ text }) => ({ text: applyEdit(text, action) }));
    if (this.state && this.state.isFinished !== wasFinished)
      this.project({ screen: wasFinished ? "standings" : "podium" });
  }

  add(members: Member[]): void {
    this.change((tournament) => enter(tournament, members));
    this.#save(() => ({}));
  }

  /** A Swiss that has had its planned rounds gets one more. */
  pairRound(): void {
    const { plannedRounds = null, rounds = [] } = this.state ?? {};
    const { screen } = this.projection;
    this.change((tournament) => {
      if (plannedRounds !== null && rounds.length >= plannedRounds) tournament.planRounds(rounds.length + 1);
      tournament.pairRound();
    });
    this.changeLive({ round: rounds.length, isPaused: false });
    this.project({ screen: screen === "tables" ? screen : "names", end: null, left: null });
  }

  /** Takes back the last round, with the games that were played in it. */
  unpairRound(): void {
    const last = (this.state?.rounds.length ?? 0) - 1;
    this.change((tournament) => tournament.unpairRound());
    this.#save(({ games, live }) => ({
      games: Object.fromEntries(Object.entries(games).filter(([key]) => !key.startsWith(`${last}:`))),
      live: live && { ...live, round: last, pairings: (live.pairings ?? 0) + 1 },
    }));
  }

  /** Enters, corrects or clears the winner of a game. It does nothing if the game is no longer in the tournament. */
  setWinner(key: string, winner: Player | null): void {
    const found = this.state && findGame(this.state, key);
    if (found)
      this.change((tournament) =>
        tournament.setGame(found.round, found.board, found.game, winner && found.players[winner]),
      );
  }

  noteGame(key: string, fields: PlayedGame): void {
    this.#save(({ games }) => ({ games: { ...games, [key]: { ...games[key], ...fields } } }));
  }

  /** The result of a game on a screen. It fills itself in once, and never over the organiser's. */
  fillResult(key: string, winner: Player, code?: string): void {
    const { state } = this;
    if (!state || state.games[key]?.isEntered) return;
    if (findGame(state, key)?.isOpen) this.setWinner(key, winner);
    this.noteGame(key, { isEntered: true, ...(code && { code }) });
  }

  /** The last round is then played on the server, and so is each that is paired after it. */
  playLive(minutes: number, showsTargets: boolean): void {
    const round = (this.state?.rounds.length ?? 1) - 1;
    this.#save(({ live }) => ({ live: { ...live, round, minutes, showsTargets } }));
  }

  changeLive(changes: Partial<LiveSettings>): void {
    if (this.state?.live) this.#save(({ live }) => ({ live: live && { ...live, ...changes } }));
  }

  /** Games that are in play stop with no result. */
  stopLive(): void {
    this.#save(() => ({ live: undefined }));
  }

  restartLive(key: string): void {
    const { restarts = 0 } = this.state?.games[key] ?? {};
    this.setWinner(key, null);
    this.noteGame(key, { code: undefined, isEntered: false, isPaused: false, restarts: restarts + 1 });
  }

  remove(): void {
    tournamentTable(this.#database).remove(this.id);
    new Table(this.#database, PROJECTOR).remove(this.id);
  }
}
