/**
 * The address bar as state. A layer (a sheet, a review, a dialog) is a history entry on top of its page's,
 * so Back closes it.
 */
import { batch, signal } from "@preact/signals";
import { type Params, parseFragment, toFragment } from "./links";

/** What a history entry remembers of its page. */
export interface EntryState {
  /** The parameter that each entry above the page's own has added or lengthened, from the lowest up. */
  layers?: string[];
  scroll?: number;
  /** The page that led here. */
  from?: string;
  /** The lesson that an address with no `step` opened on. */
  step?: number;
  /** How many rows each list shows, by its name. */
  rows?: Record<string, number>;
}

export class Router {
  readonly params = signal(parseFragment(location.hash));
  /** Counts the changes of address that the visitor or `go` made, as opposed to those that follow a board. */
  readonly visit = signal(0);
  #hash = location.hash;
  /** Set from a call to `history.go` until the browser has carried it out. */
  #afterTraversal: (() => void)[] | null = null;

  constructor() {
    history.scrollRestoration = "manual";
    addEventListener("popstate", () => this.#onTraversal());
    addEventListener("hashchange", () => location.hash !== this.#hash && this.#read(true));
  }

  /** The address without its layers, which is the same for as long as one page is shown. */
  get pageKey(): string {
    return toFragment({ ...this.params.peek(), view: "", share: "", tile: "" });
  }

  get state(): EntryState {
    return history.state ?? {};
  }

  /** Safari refuses more than about three changes a second over time, and a lost one costs only a position. */
  #write(method: "pushState" | "replaceState", state: EntryState, params?: Params): void {
    const hash = params ? toFragment(params).replace(/^#$/, "") : location.hash;
    try {
      // In full, since a path that starts with two slashes would be read as a host.
      history[method](state, "", location.href.replace(/#.*/, "") + hash);
    } catch {
      if (method === "pushState") location.hash = hash;
    }
  }

  #read(isVisit: boolean): void {
    this.#hash = location.hash;
    batch(() => {
      this.params.value = parseFragment(location.hash);
      if (isVisit) this.visit.value++;
    });
  }

  #onTraversal(): void {
    const waiting = this.#afterTraversal;
    this.#afterTraversal = null;
    this.#read(waiting === null);
    for (const action of waiting ?? []) this.whenIdle(action);
  }

  /** Runs `action` now or, while the browser is still going back, once it has. */
  whenIdle(action: () => void): void {
    if (this.#afterTraversal) this.#afterTraversal.push(action);
    else action();
  }

  remember(state: EntryState): void {
    this.#write("replaceState", { ...this.state, ...state });
  }

  go(params: Params, state: EntryState = {}): void {
    this.whenIdle(() => {
      this.#write(
        toFragment(params) === toFragment(this.params.peek()) ? "replaceState" : "pushState",
        state,
        params,
      );
      this.#read(true);
    });
  }

  /** Changes the address of the page that is shown. */
  replace(params: Params): void {
    this.#write("replaceState", this.state, params);
    this.#read(false);
  }

  /** Opens another page in place of this one, which Back then passes over. */
  redirect(params: Params): void {
    this.replace(params);
    this.go(params);
  }

  /** The name of the open dialog, which the address holds as `share`, or "". A component that reads it follows it. */
  get dialog(): string {
    return this.params.value.share ?? "";
  }

  /** Shows another dialog in place of the open one. */
  switchDialog(name: string): void {
    this.replace({ ...this.params.peek(), share: name });
  }

  openDialog(name: string): void {
    this.whenIdle(() => this.pushLayer("share", name));
  }

  closeDialog(): void {
    this.popLayers("share", "");
  }

  pushLayer(name: string, value: string): void {
    // A button can be pressed again while its dialog's script is on the way.
    if (this.params.peek()[name] === value) return;
    const { layers = [], from } = this.state;
    this.#write("pushState", { layers: [...layers, name], from }, { ...this.params.peek(), [name]: value });
    this.#read(false);
  }

  /** Leaves `count` layers of the parameter `name`, which is then `value`. */
  popLayers(name: string, value: string, count = 1): void {
    const top = (this.state.layers ?? []).slice(-count);
    this.replace({ ...this.params.peek(), [name]: value });
    // A layer that came in a link has no entry under it to go back to.
    if (top.length < count || top.some((layer) => layer !== name)) return;
    this.#afterTraversal = [];
    history.go(-count);
  }
}
