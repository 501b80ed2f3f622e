/** Joins one element's attributes, its session and its view, and turns what happens into events. */
import { asCodedError, type CodedError } from "../engine/errors";
import { readPosition } from "../engine/positions";
import type { Snapshot } from "../engine/values";
import { describeError } from "../messages/errors";
import { MESSAGES, tagOf } from "../messages/messages";
import { Match } from "../play/match";
import type { Mode, Notice } from "../play/mode";
import { Replay } from "../play/replay";
import { Session } from "../play/session";
import { GameView } from "../view/game-view";
import type { Chosen } from "../view/settings-form";
import { readAttributes, type Settings, startAlike } from "./attributes";
import { languageOf, watchLanguage } from "./language";
import { openMode } from "./modes";

export class Presenter {
  readonly session: Session;
  readonly view: GameView;
  /** Called after every change, also those that fire no event. */
  onUpdate: (() => void) | undefined;
  readonly #host: HTMLElement;
  #settings: Settings;
  #started = false;
  #connection: AbortSignal | undefined;
  /** Why there is no board, or why a record that was set early is not on it. */
  #failure: CodedError | null = null;
  /** The game as it was when a sheet covered it. */
  #covered: { mode: Mode; side: string } | null = null;
  #choosing = false;

  constructor(host: HTMLElement) {
    this.#host = host;
    this.#settings = readAttributes(host);
    const session = new Session({
      update: () => this.render(),
      tell: (notice) => this.#tell(notice),
      reset: () => this.reset(),
    });
    this.session = session;
    this.view = new GameView({
      tap: (cell) => session.change(() => session.top?.tap(cell)),
      act: (action) => session.act(action),
      jump: (tiles) => session.change(() => session.top instanceof Replay && session.top.jump(tiles)),
      choose: (name, value) => this.#choose(name, value),
      cover: () => {
        const { base } = session;
        this.#covered = this.view.covered && base ? { mode: base, side: this.#chosenSide } : null;
        this.#wake();
      },
    });
  }

  /** Whether the engine has loaded and the attributes have been applied. */
  get started(): boolean {
    return this.#started;
  }

  /** Brings the board to life until `signal` aborts. */
  connect(signal: AbortSignal): void {
    this.#connection = signal;
    signal.addEventListener("abort", () => (this.session.awake = false));
    this.view.watch(signal);
    watchLanguage(this.#host, () => this.render(), signal);
    if (!this.#started) this.#settings = readAttributes(this.#host);
    this.#wake();
  }

  /** The computer moves only while the player can see it. */
  #wake(): void {
    this.session.awake = this.#connection?.aborted === false && !this.view.covered;
    this.render();
  }

  emit(name: string, detail?: unknown): void {
    this.#host.dispatchEvent(new CustomEvent(`sinapsis-${name}`, { detail, bubbles: true, composed: true }));
  }

  #describe(fault: CodedError): string {
    return describeError(fault, MESSAGES[languageOf(this.#host)]);
  }

  #report(fault: CodedError): void {
    this.emit("error", { code: fault.code, message: this.#describe(fault) });
  }

  /** Shows `fault`, in place of the board unless `keepBoard`. */
  fail(fault: CodedError, keepBoard = false): void {
    this.#failure = fault;
    if (keepBoard) this.render();
    else this.session.open(null);
    this.#report(fault);
  }

  #tell(notice: Notice): void {
    if (notice.type === "fault") this.fail(notice.fault, notice.fault.code !== "not-a-win");
    else {
      if (this.#failure && notice.type === "move") {
        this.#failure = null;
        this.render();
      }
      this.emit(notice.type, notice.detail);
    }
  }

  /** Applies the attributes as they now stand. */
  configure(): void {
    const [before, settings] = [this.#settings, readAttributes(this.#host)];
    const known = this.#started ? before.faults.map((fault) => this.#describe(fault)) : [];
    const keepsGame = this.#started && startAlike(before, settings);
    const { session } = this;
    this.#settings = settings;
    this.#started = true;
    session.hidden = settings.hide;
    if (before.opponent !== settings.opponent && !this.#choosing) this.view.uncover();
    if (!keepsGame) this.reset();
    else {
      session.change(() => {
        if (session.base instanceof Match && before.opponent !== settings.opponent)
          session.base.opponent = settings.opponent;
      });
    }
    for (const fault of settings.faults) if (!known.includes(this.#describe(fault))) this.#report(fault);
  }

  /** Starts from `position`, or else from the attributes. It throws, and changes nothing, if it cannot. */
  open(position?: Snapshot, overrides: Partial<Settings> = {}): void {
    const mode = openMode({ ...this.#settings, ...overrides }, position);
    this.#failure = null;
    this.session.open(mode);
    if (!this.#choosing) this.view.uncover();
  }

  reset(): void {
    try {
      this.open();
    } catch (error) {
      this.fail(asCodedError(error));
    }
  }

  load(record: string): void {
    this.open(
      readPosition(
        record,
        this.#settings.rules ?? (this.#settings.moves && this.session.base?.position.rules),
      ),
    );
  }

  get #chosenSide(): string {
    const { side, moves } = this.#settings;
    return side ?? (moves && this.session.base?.seat) ?? "lot";
  }

  #choose(name: keyof Chosen, value: string): void {
    const { session } = this;
    this.#choosing = true;
    this.#host.setAttribute(name, value);
    this.configure();
    // A record that a script has set may have left the rule set that the attribute names.
    if (name === "rules" && session.base?.position.rules !== value) this.reset();
    // Arrow keys choose each option that they pass, so coming back to the first choices brings the game back.
    const { mode, side } = this.#covered ?? {};
    if (
      mode instanceof Match &&
      side === this.#chosenSide &&
      mode.position.rules === session.base?.position.rules
    ) {
      mode.opponent = this.#settings.opponent;
      session.open(mode);
    }
    this.#choosing = false;
    this.emit("change", { name, value });
  }

  render(): void {
    const language = languageOf(this.#host);
    const messages = MESSAGES[language];
    const { faults, theme, mode, hide, opponent, moves } = this.#settings;
    const model = this.session.model(messages);
    const rules = moves ? null : (model?.scene.position.rules ?? null);
    const chosen = hide.has("settings")
      ? null
      : { opponent: String(opponent), side: this.#chosenSide, rules };
    const problems = [...faults, ...(this.#failure ? [this.#failure] : [])].map((fault) =>
      describeError(fault, messages),
    );
    this.view.render({
      model,
      problems,
      messages,
      language: tagOf(language),
      theme,
      diagram: mode === "diagram",
      chosen,
    });
    this.onUpdate?.();
  }
}
