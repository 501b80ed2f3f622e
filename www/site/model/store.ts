/** All that the site keeps, for whoever is playing in this tab. */
import { signal } from "@preact/signals";
import * as v from "valibot";
import type { Database } from "../store/database";
import { isSame } from "../store/fields";
import { defineFormat } from "../store/format";
import type { TabStorage } from "../store/tab-storage";
import { Table } from "../store/table";
import { Games } from "./games/games";
import { People, type Person } from "./people/people";
import { GUEST, Players } from "./people/players";
import { Course } from "./progress/course";
import { Progress } from "./progress/progress";
import { Repeats } from "./progress/repeats";
import { DEVICE, type Device, OPPONENT, type Preferences, SETTINGS } from "./settings";
import { Studies } from "./studies/studies";

export const TAB = defineFormat(
  v.partial(
    v.object({
      player: v.string(),
      /** The entries of this tab's game, and of the one that it can go back to. */
      game: v.string(),
      previous: v.string(),
      /** For the next game. */
      opponent: OPPONENT,
      /** Whether the game came in or was played on in this tab, which then keeps it whatever another does. */
      isOwn: v.boolean(),
    }),
  ),
);
/** The language and theme that a link gave this tab. */
const APPEARANCE = defineFormat(v.partial(v.object({ lang: v.string(), theme: v.string() })));

export type Appearance = Pick<Device, "lang" | "theme">;

/** Changes some fields of a table's only entry. */
function patch<Value extends object>(table: Table<Partial<Value>>, changes: Partial<Value>): void {
  const before = table.get("") ?? {};
  if (!isSame({ ...before, ...changes }, before)) table.put("", { ...before, ...changes });
}

export class Store {
  /** Shared by all tabs. */
  readonly database: Database;
  /** Survives a reload, and is this tab's alone. */
  readonly session: TabStorage;
  readonly people: People;
  readonly players: Players;
  readonly studies: Studies;
  readonly #player = signal(GUEST);

  constructor(database: Database, session: TabStorage) {
    this.database = database;
    this.session = session;
    this.people = new People(database);
    this.players = new Players(database, this.people);
    this.studies = new Studies(database);
    const last = this.device.player ?? GUEST;
    this.#player.value = session.read(TAB, "tab")?.player ?? (this.players.exists(last) ? last : GUEST);
  }

  get device(): Device {
    return new Table(this.database, DEVICE).get("") ?? {};
  }

  setDevice(changes: Device): void {
    patch(new Table(this.database, DEVICE), changes);
  }

  /** What a link gave this tab, else what was chosen on this device. */
  get appearance(): Appearance {
    const [linked, chosen] = [this.session.read(APPEARANCE, "looks"), this.device];
    return { lang: linked?.lang || chosen.lang, theme: linked?.theme || chosen.theme };
  }

  overrideAppearance(changes: Appearance): void {
    this.session.write(APPEARANCE, "looks", { ...this.session.read(APPEARANCE, "looks"), ...changes });
  }

  chooseAppearance(name: keyof Appearance, value: string): void {
    this.overrideAppearance({ [name]: "" });
    this.setDevice({ [name]: value });
  }

  /** The id of this tab's player. Change it through `CurrentGame.switchPlayer`, which changes the game with it. */
  get player(): string {
    return this.#player.value;
  }

  set player(player: string) {
    this.session.write(TAB, "tab", { player });
    this.setDevice({ player });
    this.#player.value = player;
  }

  get person(): Person {
    return this.people.person(this.player);
  }

  get preferences(): Preferences {
    return this.person.table(SETTINGS).get("") ?? {};
  }

  setPreferences(changes: Preferences): void {
    if (this.players.exists(this.player)) patch(this.person.table(SETTINGS), changes);
  }

  get games(): Games {
    return new Games(this.person);
  }

  get course(): Course {
    return new Course(this.person);
  }

  get repeats(): Repeats {
    return new Repeats(this.person);
  }

  get progress(): Progress {
    return new Progress(this.person);
  }
}
