/** All that the site keeps, for whoever is playing in this tab. */
import { signal } from "@preact/signals";
import * as v from "valibot";
import { Course } from "./course";
import { Games } from "./games";
import { defineKind } from "./kind";
import { DEVICE, type Device, OPPONENT, type Preferences, SETTINGS } from "./kinds";
import { GUEST, Players } from "./players";
import { Progress } from "./progress";
import type { SafeStorage } from "./safe-storage";
import { Studies } from "./studies";

export const TAB = defineKind(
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
const APPEARANCE = defineKind(v.partial(v.object({ lang: v.string(), theme: v.string() })));

export type Appearance = Pick<Device, "lang" | "theme">;

export class Store {
  /** Shared by all tabs. */
  readonly local: SafeStorage;
  /** Survives a reload, and is this tab's alone. */
  readonly session: SafeStorage;
  readonly players: Players;
  readonly studies: Studies;
  readonly #player = signal(GUEST);

  constructor(local: SafeStorage, session: SafeStorage) {
    this.local = local;
    this.session = session;
    this.players = new Players(local);
    this.studies = new Studies(local);
    const last = this.device.player ?? GUEST;
    this.#player.value = session.read(TAB, "tab")?.player ?? (this.players.exists(last) ? last : GUEST);
  }

  get device(): Device {
    return this.local.read(DEVICE, "device") ?? {};
  }

  setDevice(changes: Device): void {
    this.local.patch(DEVICE, "device", changes);
  }

  /** What a link gave this tab, else what was chosen on this device. */
  get appearance(): Appearance {
    const [linked, chosen] = [this.session.read(APPEARANCE, "looks"), this.device];
    return { lang: linked?.lang || chosen.lang, theme: linked?.theme || chosen.theme };
  }

  /** A link's `theme` may also name a theme of puzzles, which leaves the colours as they are. */
  overrideAppearance({ theme, ...rest }: Appearance): void {
    const isForColours = ["light", "dark", "auto", ""].some((name) => name === theme);
    this.session.patch<Appearance>(APPEARANCE, "looks", isForColours ? { ...rest, theme } : rest);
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

  get preferences(): Preferences {
    return this.local.read(SETTINGS, `settings:${this.player}`) ?? {};
  }

  setPreferences(changes: Preferences): void {
    if (this.players.exists(this.player)) this.local.patch(SETTINGS, `settings:${this.player}`, changes);
  }

  get games(): Games {
    return new Games(this.local, this.player);
  }

  get course(): Course {
    return new Course(this.local, this.player);
  }

  get progress(): Progress {
    return new Progress(this.local, this.player);
  }
}
