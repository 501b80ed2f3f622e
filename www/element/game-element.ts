/** `<sinapsis-game>`: its life in a page, and its public properties and methods. */
import { asCodedError, codedError } from "../engine/errors";
import { loadEngine } from "../engine/module";
import type { MoveInput } from "../engine/positions";
import type { Move, Player } from "../engine/values";
import { applyStyles } from "../view/stylesheet";
import type { SinapsisGameElement } from "./api";
import { ATTRIBUTES } from "./attributes";
import { Presenter } from "./presenter";

export const TAG = "sinapsis-game";

const presenters = new WeakMap<Element, () => Presenter>();

/** The way in for the site, which keeps and resumes games. It is no part of the public interface. */
export function presenterOf(element: SinapsisGameElement): Presenter {
  return (presenters.get(element) as () => Presenter)();
}

/** Made on demand, since `HTMLElement` does not exist where there is no DOM. */
function makeClass(): CustomElementConstructor {
  return class extends HTMLElement implements SinapsisGameElement {
    static observedAttributes = ATTRIBUTES;

    readonly #root = this.attachShadow({ mode: "open" });
    readonly #presenter = new Presenter(this);
    readonly #ready: Promise<void>;
    #connection: AbortController | undefined;
    #stale = false;
    #early: string | undefined;

    constructor() {
      super();
      this.#root.append(this.#presenter.view.node);
      presenters.set(this, () => this.#current);
      // A page may have set `record` before this script ran, which hides the accessor.
      if (Object.hasOwn(this, "record")) {
        this.#early = this.record;
        Reflect.deleteProperty(this, "record");
      }
      this.#ready = this.#start();
      // The failure is shown and fired, so a page that never looks at `ready` needs no warning.
      this.#ready.catch(() => {});
    }

    async #start(): Promise<void> {
      const presenter = this.#presenter;
      // A task later, the parser has given the attributes and the page has added its listeners.
      await Promise.allSettled([loadEngine(), new Promise((resolve) => setTimeout(resolve))]);
      await loadEngine().catch((error: unknown) => {
        presenter.fail(asCodedError(error));
        throw error;
      });
      this.#stale = false;
      presenter.configure();
      try {
        if (this.#early !== undefined) presenter.load(this.#early);
      } catch (error) {
        presenter.fail(asCodedError(error), true);
      }
      presenter.emit("ready");
    }

    /** The presenter, once any attributes that have changed are applied. */
    get #current(): Presenter {
      if (this.#stale && this.#presenter.started) {
        this.#stale = false;
        this.#presenter.configure();
      }
      return this.#presenter;
    }

    connectedCallback(): void {
      this.#connection?.abort();
      if (!this.isConnected) return;
      this.#connection = new AbortController();
      applyStyles(this.#root);
      this.#presenter.connect(this.#connection.signal);
    }

    disconnectedCallback(): void {
      if (!this.isConnected) this.#connection?.abort();
    }

    attributeChangedCallback(): void {
      this.#stale = true;
      queueMicrotask(() => this.#current);
    }

    get ready(): Promise<void> {
      return this.#ready;
    }

    get record(): string {
      const { started, session } = this.#current;
      return started
        ? (session.top?.position.record ?? "")
        : (this.#early ?? this.getAttribute("moves") ?? "");
    }

    set record(text: string) {
      if (this.#current.started) this.#presenter.load(text);
      else this.#early = text;
    }

    get seat(): Player | null {
      return this.#current.session.base?.seat ?? null;
    }

    play(move: MoveInput): Move {
      const { session } = this.#current;
      const mode = session.top;
      if (!mode)
        throw codedError(
          "not-ready",
          "there is no board yet: wait for `ready`, and mend any error that is shown",
        );
      const played = session.change(() => mode.play(move));
      this.#presenter.view.uncover();
      return played;
    }

    undo(): void {
      this.#current.session.act("undo");
    }

    reset(): void {
      this.#early = undefined;
      if (this.#current.started) this.#presenter.reset();
    }
  };
}

/** Does nothing where there is no DOM, or when the script has been loaded before. */
export function defineElement(): void {
  if (globalThis.customElements && !customElements.get(TAG)) customElements.define(TAG, makeClass());
}
