/** All that the site keeps, for whoever is playing in this tab. */
import {
  type Device,
  type Looks,
  type Preferences,
  readerFor,
  readGame,
  readPlayer,
  readTexts,
  type SavedGame,
  type Texts,
} from "./formats";
import { Games } from "./games";
import { Progress } from "./progress";
import type { Vault } from "./vault";

/** The player who has given no name. */
export const GUEST = "";
export const MAX_NAME = 24;

function patch(vault: Vault, key: string, changes: Texts<string>): void {
  const before = vault.read(key, readTexts) ?? {};
  // Read again and changed by field, so that another tab's choices stay.
  if (Object.entries(changes).some(([name, value]) => (before[name] ?? "") !== value)) {
    vault.write(key, { ...before, ...changes }, readTexts);
  }
}

export class Store {
  readonly vault: Vault;
  /** Survives a reload, and is this tab's alone. */
  readonly #tab: Vault;
  #player = GUEST;
  #name = "";

  constructor(vault: Vault, tab: Vault) {
    this.vault = vault;
    this.#tab = tab;
    this.#become(tab.read("tab", readTexts)?.player ?? this.device.player);
  }

  get device(): Device {
    return this.vault.read("device", readTexts) ?? {};
  }

  setDevice(changes: Device): void {
    patch(this.vault, "device", changes);
  }

  /** The language and theme: those that a link gave this tab, else those chosen on this device. */
  get looks(): Looks {
    const [linked, chosen] = [this.#tab.read("looks", readTexts), this.device];
    return { lang: linked?.lang || chosen.lang, theme: linked?.theme || chosen.theme };
  }

  borrowLooks(looks: Looks): void {
    patch(this.#tab, "looks", looks);
  }

  chooseLook(name: keyof Looks, value: string): void {
    this.borrowLooks({ [name]: "" });
    this.setDevice({ [name]: value });
  }

  /** This tab's own copy of its game, in case another tab takes moves back in the shared one. */
  get tabGame(): SavedGame | null {
    return this.#tab.read(`game:${this.#player}`, readGame);
  }

  set tabGame(game: SavedGame | null) {
    if (game) this.#tab.write(`game:${this.#player}`, game, readGame);
    else this.#tab.remove(`game:${this.#player}`, readGame);
  }

  get preferences(): Preferences {
    return this.vault.read(`settings:${this.#player}`, readTexts) ?? {};
  }

  setPreferences(changes: Preferences): void {
    patch(this.vault, `settings:${this.#player}`, changes);
  }

  get games(): Games {
    return new Games(this.vault, this.#player);
  }

  get progress(): Progress {
    return new Progress(this.vault, this.#player);
  }

  /** The id of this tab's game or, in a new tab, of the last one played; empty if there is none. */
  get currentGame(): string {
    const tab = this.#tab.read("tab", readTexts);
    return (tab?.player === this.#player ? tab.game : undefined) ?? this.preferences.game ?? "";
  }

  set currentGame(game: string) {
    // Another tab may have removed this player, whose new game would then belong to nobody.
    if (game && this.#player !== GUEST) this.#enrol(this.#player, this.#name);
    this.#tab.write("tab", { player: this.#player, game }, readTexts);
    this.setPreferences({ game });
  }

  get player(): string {
    return this.#player;
  }

  set player(player: string) {
    this.#become(player);
    this.#tab.write("tab", { player }, readTexts);
    this.setDevice({ player });
  }

  players(): { id: string; name: string }[] {
    const named = this.vault.keys("player:").flatMap((key) => {
      const name = this.vault.read(key, readPlayer)?.name;
      return name ? [{ id: key.slice("player:".length), name }] : [];
    });
    return named.sort((a, b) => a.name.localeCompare(b.name));
  }

  /** Returns the player's id. A name that differs only in case or spacing is the same player. */
  addPlayer(typed: string): string {
    const name = typed
      .replace(/\p{Cs}/gu, "\ufffd")
      .normalize()
      .trim()
      .replace(/\s+/g, " ");
    const id = encodeURIComponent(name.toLowerCase());
    this.#enrol(id, name);
    return id;
  }

  #enrol(id: string, name: string): void {
    if (!this.vault.read(`player:${id}`, readPlayer)) this.vault.write(`player:${id}`, { name }, readPlayer);
  }

  /** Becomes the player with that id or, if there is none, the guest. */
  #become(id: string = GUEST): void {
    this.#name = this.vault.read(`player:${id}`, readPlayer)?.name ?? "";
    this.#player = this.#name ? id : GUEST;
  }

  /** Empty for the guest. */
  get name(): string {
    return this.#name;
  }

  removePlayer(id: string): void {
    for (const key of this.vault.keys()) {
      const [kind, owner] = key.split(":");
      if (kind !== "aside" && owner === id) this.vault.remove(key, readerFor(key));
    }
    this.#tab.remove(`game:${id}`, readGame);
    if (this.#player === id) this.player = GUEST;
  }
}
