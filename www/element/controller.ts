/** Decides which game a board holds, from its attributes, its settings sheet and its page's script. It has no DOM. */
import { asCodedError, type CodedError } from "../engine/errors";
import { isSameGame, ruleLimits, treeOf } from "../engine/positions";
import type { JobRequest, Snapshot } from "../engine/values";
import { hasBegun, opponentOfGame } from "../play/game-state";
import type { Learner } from "../play/learner";
import { Match } from "../play/match";
import type { Mode } from "../play/mode";
import { DEFAULT_OPTIONS, type GameOptions, type Settings } from "../play/options";
import { Replay } from "../play/replay";
import { type Layer, Session, type SessionEvent } from "../play/session";
import type { Scheduler } from "../play/tasks";
import type { Action } from "../play/view-model";
import type { HostOptions } from "../view/game-view";
import { type Config, changesBetween, readAttributes, startAlike } from "./attributes";
import type { BoardApi, BoardState } from "./board-api";
import { openMode } from "./open-mode";

type SettingChange = { type: "change"; detail: { name: keyof Settings; value: string } };
export type BoardEvent = SessionEvent | SettingChange;

/** What a controller needs from the element that holds it. */
export interface ControllerOwner {
  emit(event: BoardEvent): void;
  writeAttributes(attributes: Record<string, string>): void;
  focus(): void;
}

export class BoardController implements BoardApi {
  readonly session: Session;
  readonly #owner: ControllerOwner;
  readonly #listeners = new Set<() => void>();
  /** The attributes as they were last read. Only what changes in them is applied. */
  #attributes = readAttributes(() => null).config;
  #config = this.#attributes;
  #host: HostOptions = {};
  #isStarted = false;
  /** Why there is no board, or why a record that was set early is not on it. */
  #failure: CodedError | null = null;

  constructor(owner: ControllerOwner, scheduler: Scheduler) {
    this.#owner = owner;
    this.session = new Session(
      {
        update: () => this.#onUpdate(),
        emit: (event) => this.#onEvent(event),
        request: (request) => (request === "newGame" ? this.reset(this.#match) : this.#resumePrevious()),
      },
      {
        ...scheduler,
        search: (request, ...callbacks) => scheduler.search(this.#styled(request), ...callbacks),
      },
    );
  }

  /** A move is searched in the style that the host gives its level. */
  #styled<Request extends JobRequest>(request: Request): Request {
    const named = request.kind === "move" && this.#host.levels?.find(({ level }) => level === request.level);
    return named ? { ...request, style: named.style } : request;
  }

  /** Whether a mode has been opened, or has failed to. */
  get isStarted(): boolean {
    return this.#isStarted;
  }

  get config(): Config {
    return this.#config;
  }

  get host(): HostOptions {
    return this.#host;
  }

  get failure(): CodedError | null {
    return this.#failure;
  }

  get #match(): Match | undefined {
    return this.session.base instanceof Match ? this.session.base : undefined;
  }

  /** What the settings sheet opens on. */
  get settings(): Settings {
    const { opponent, side, moves } = this.#config;
    const { seat, position } = this.#match ?? {};
    return {
      opponent,
      side: side ?? ((moves && seat) || "lot"),
      rules: moves ? null : (position?.rules ?? null),
    };
  }

  /** The next game is like the one in progress. Only after the end can its opponent differ. */
  #onUpdate(): void {
    const game = this.#match?.game;
    if (game) {
      const { rules } = game.position;
      const opponent = game.result ? this.#config.opponent : opponentOfGame(game);
      this.#config = { ...this.#config, opponent, hide: game.hide };
      if (!ruleLimits().presets.includes(rules)) this.#host = { ...this.#host, customRules: rules };
    }
    for (const listener of this.#listeners) listener();
  }

  #onEvent(event: SessionEvent): void {
    if (event.type === "error") this.fail(event.error, event.error.code !== "not-a-win");
    else {
      if (this.#failure && event.type === "move") this.update(() => (this.#failure = null));
      this.#owner.emit(event);
    }
  }

  /** Shows `error`, in place of the board unless `keepBoard`. */
  fail(error: CodedError, keepBoard = false): void {
    this.#failure = error;
    if (keepBoard) this.update(() => {});
    else this.session.open(undefined);
    this.#owner.emit({ type: "error", error });
  }

  /** Takes in the attributes. Nothing is opened until `start`. */
  setAttributes(attributes: Config): void {
    const before = this.#config;
    const changes = changesBetween(this.#attributes, attributes);
    this.#attributes = attributes;
    this.#config = { ...before, ...changes };
    const { base, sheet } = this.session;
    const { hide, opponent, tile } = this.#config;
    if (this.#isStarted && !startAlike(before, this.#config)) {
      this.reset();
      return;
    }
    this.update(() => {
      if (base && changes.hide) base.hide = hide;
      if (changes.opponent) this.#match?.changeOpponent(opponent, this.#chosenSeat);
      if ("tile" in changes) base?.seekInGame(tile ?? Number.MAX_SAFE_INTEGER);
    });
    if (sheet === "settings" && (changes.opponent || hide.includes("settings"))) this.session.showSheet(null);
  }

  get #chosenSeat(): "first" | "second" | null {
    return this.#config.side === "lot" ? null : this.#config.side;
  }

  /** Opens what the attributes ask for, unless a mode has been opened already. */
  start(): void {
    if (!this.#isStarted) this.reset();
  }

  /** Starts again from the attributes. The visitor may go back to `replaced`. */
  reset(replaced?: Match): void {
    this.#isStarted = true;
    let mode: Mode;
    try {
      mode = openMode(this.#config, undefined, replaced);
    } catch (error) {
      this.fail(asCodedError(error));
      return;
    }
    this.open(mode);
  }

  /** Throws, and changes nothing, if `record` cannot be shown. */
  load(record: string): void {
    const { base, top } = this.session;
    const { rules, moves } = this.#config;
    const tree = treeOf(record, rules ?? (moves && base?.position.rules));
    const isShown = (shown?: Snapshot): boolean =>
      shown !== undefined && isSameGame(shown.record, tree.position.record);
    if (!isShown(top?.shown) && !isShown(base?.position)) this.open(openMode(this.#config, tree));
  }

  /** Takes `settings` for the games to come, and returns the events that say what has changed. */
  #adopt(settings: Settings): SettingChange[] {
    const before = this.settings;
    const names = (["opponent", "rules", "side"] as const).filter((name) => settings[name] !== before[name]);
    this.#config = { ...this.#config, ...Object.fromEntries(names.map((name) => [name, settings[name]])) };
    return names.map((name) => ({
      type: "change",
      detail: { name, value: settings[name] === "link" ? "human" : String(settings[name]) },
    }));
  }

  /** Applies the settings sheet's draft, and closes the sheet. */
  applySettings(settings: Settings, customRules?: string): void {
    const match = this.#match;
    const game = match?.game;
    const isComputer = (opponent: Settings["opponent"]): boolean => typeof opponent === "number";
    const changesKind = isComputer(this.#config.opponent) !== isComputer(settings.opponent);
    const changes = this.#adopt(settings);
    this.#host = { ...this.#host, customRules: customRules ?? this.#host.customRules };
    // The computer's opening tile is no start for two people, and a friend's seat is not the computer's to take.
    const needsNewGame =
      changesKind && game?.result === null && (!hasBegun(game) || opponentOfGame(game) === "link");
    if (needsNewGame || changes.some(({ detail }) => detail.name !== "opponent")) {
      if (settings.rules) this.#config = { ...this.#config, rules: settings.rules };
      this.reset(match);
    } else {
      match?.changeOpponent(settings.opponent, this.#chosenSeat);
      this.session.showSheet(null);
    }
    this.#announce(changes);
  }

  #resumePrevious(): void {
    const game = this.#match?.previous;
    if (!game) return;
    const { side, rules } = this.settings;
    const changes = this.#adopt({
      opponent: opponentOfGame(game),
      side,
      rules: rules && game.position.rules,
    });
    this.open(new Match(game));
    this.#announce(changes);
  }

  /** Each change is written into its attribute, which must not then start the game again. */
  #announce(changes: SettingChange[]): void {
    const written = Object.fromEntries(changes.map(({ detail }) => [detail.name, detail.value]));
    const { config } = readAttributes((name) => written[name]);
    for (const { detail } of changes)
      this.#attributes = { ...this.#attributes, [detail.name]: config[detail.name] };
    this.#owner.writeAttributes(written);
    for (const change of changes) this.#owner.emit(change);
  }

  open(mode: Mode, options: Partial<GameOptions> = {}): void {
    this.#isStarted = true;
    this.#config = { ...this.#config, ...options };
    this.#failure = null;
    this.session.open(mode);
  }

  setHost(host: HostOptions): void {
    this.update(() => (this.#host = { ...this.#host, ...host }));
  }

  setLearner(learner: Learner): void {
    this.update(() => (this.session.learner = learner));
  }

  state(): BoardState {
    const { base, top, layers } = this.session;
    const { rules = DEFAULT_OPTIONS.rules, opponent, side, hide, seed } = this.#config;
    const options = { rules, opponent, side, hide, seed };
    const line = top instanceof Replay ? top.line : undefined;
    return {
      mode: base,
      shown: top?.position,
      line,
      layers,
      hasOverlay: top !== base,
      options,
      customRules: this.#host.customRules,
    };
  }

  subscribe(listener: () => void): () => void {
    this.#listeners.add(listener);
    return () => void this.#listeners.delete(listener);
  }

  showLayers(layers: readonly Layer[]): void {
    this.session.showLayers(layers);
  }

  focus(): void {
    this.#owner.focus();
  }

  act(action: Action): void {
    this.session.act(action);
  }

  update(action: () => void): void {
    this.session.change(action);
  }
}
