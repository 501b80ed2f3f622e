/** `<sinapsis-game>`: its life in a page, and its public properties and methods. */
import { asCodedError, codedError } from "../engine/errors";
import { loadEngine } from "../engine/module";
import type { MoveInput } from "../engine/positions";
import type { Move, Player } from "../engine/values";
import type { Messages } from "../messages/messages";
import type { Translations } from "../messages/translator";
import { applyStyles } from "../view/stylesheet";
import type { SinapsisGameElement } from "./api";
import { ATTRIBUTES } from "./attributes";
import { Binding } from "./binding";
import { registerBoard } from "./board-api";
import type { BoardController } from "./controller";
import { FormControl } from "./form-control";
import { TAG } from "./tag";

/** Made on demand, since `HTMLElement` does not exist where there is no DOM. */
function makeClass(messagesIn: Translations<Messages>): CustomElementConstructor {
  return class extends HTMLElement implements SinapsisGameElement {
    static observedAttributes = [...ATTRIBUTES, "value", "required"];
    static formAssociated = true;

    readonly #root = this.attachShadow({ mode: "open" });
    readonly #binding = new Binding(this, messagesIn);
    readonly #control = new FormControl(this, this.#binding);
    readonly #ready: Promise<void>;
    #connection: AbortController | undefined;
    #attributesChanged = false;
    /** What a script asked for before the board was ready. */
    #earlyRecord: string | null | undefined;
    #earlyTile: number | undefined;

    constructor() {
      super();
      this.#root.append(this.#binding.view.node);
      registerBoard(this, this.#binding.controller);
      // A page may have set a property before this script ran, which hides the accessor.
      for (const name of ["record", "name", "value"] as const) {
        if (!Object.hasOwn(this, name)) continue;
        const early = this[name];
        Reflect.deleteProperty(this, name);
        this[name] = early;
      }
      this.#ready = this.#start();
      // The failure is shown and fired, so a page that never looks at `ready` needs no warning.
      this.#ready.catch(() => {});
    }

    async #start(): Promise<void> {
      const binding = this.#binding;
      const { controller } = binding;
      // A task later, the parser has given the attributes and the page has added its listeners.
      await Promise.allSettled([loadEngine(), new Promise((resolve) => setTimeout(resolve))]);
      await loadEngine().catch((error: unknown) => {
        controller.fail(asCodedError(error));
        throw error;
      });
      await binding.start();
      try {
        if (this.#earlyRecord != null) controller.load(this.#earlyRecord);
      } catch (error) {
        controller.fail(asCodedError(error), true);
      }
      if (this.#earlyTile !== undefined) this.seek(this.#earlyTile);
      binding.emit({ type: "ready" });
    }

    #applyAttributes(): void {
      if (!this.#attributesChanged) return;
      this.#attributesChanged = false;
      this.#binding.applyAttributes();
    }

    /** The controller, once any attributes that have changed are applied. */
    get #controller(): BoardController {
      this.#applyAttributes();
      return this.#binding.controller;
    }

    connectedCallback(): void {
      this.#connection?.abort();
      if (!this.isConnected) return;
      this.#connection = new AbortController();
      applyStyles(this.#root);
      this.#binding.connect(this.#connection.signal);
    }

    disconnectedCallback(): void {
      if (!this.isConnected) this.#connection?.abort();
    }

    attributeChangedCallback(name: string): void {
      if (name === "value") this.#control.reset();
      this.#attributesChanged = true;
      queueMicrotask(() => this.#applyAttributes());
    }

    formResetCallback(): void {
      this.#control.reset();
    }

    formStateRestoreCallback(state: string): void {
      this.value = state;
    }

    formDisabledCallback(isDisabled: boolean): void {
      this.#binding.view.node.inert = isDisabled;
    }

    get form(): HTMLFormElement | null {
      return this.#control.internals.form;
    }

    get name(): string {
      return this.getAttribute("name") ?? "";
    }

    set name(name: string) {
      this.setAttribute("name", name);
    }

    get value(): string {
      return this.#controller.isStarted ? this.#control.value : "";
    }

    set value(answer: string | null | undefined) {
      this.#applyAttributes();
      this.#control.value = answer ?? "";
    }

    get ready(): Promise<void> {
      return this.#ready;
    }

    get record(): string {
      const { isStarted, session } = this.#controller;
      return isStarted
        ? (session.top?.shown.record ?? "")
        : (this.#earlyRecord ?? this.getAttribute("moves") ?? "");
    }

    set record(text: string | null | undefined) {
      // Vue and Preact clear a property with "".
      if (text === null || text === undefined || text === "") this.reset();
      else if (this.#controller.isStarted) this.#controller.load(text);
      else this.#earlyRecord = text;
    }

    get seat(): Player | null {
      return this.#controller.session.base?.seat ?? null;
    }

    play(move: MoveInput): Move {
      const { session } = this.#controller;
      const mode = session.top;
      if (!mode)
        throw codedError(
          "not-ready",
          "there is no board yet: wait for `ready`, and mend any error that is shown",
        );
      const played = session.change(() => mode.play(move));
      if (session.sheet) session.showSheet(null);
      return played;
    }

    undo(): void {
      this.#controller.act("undo");
    }

    seek(tile: number): void {
      if (!Number.isInteger(tile) || tile < 0)
        throw codedError("bad-option", "tile must be a whole number from 0 up");
      const { isStarted, session } = this.#controller;
      if (isStarted) session.change(() => session.top?.seekInGame(tile));
      else this.#earlyTile = tile;
    }

    reset(): void {
      this.#earlyRecord = undefined;
      if (this.#controller.isStarted) this.#controller.reset();
    }
  };
}

/** Does nothing, and returns `false`, where there is no DOM or when the script has been loaded before. */
export function defineElement(messagesIn: Translations<Messages>): boolean {
  if (!globalThis.customElements || customElements.get(TAG)) return false;
  customElements.define(TAG, makeClass(messagesIn));
  return true;
}
