/**
 * The address bar as state. A layer (a sheet, a review, a dialog) is a history entry on top of its page's,
 * so Back closes it.
 */
import { batch, signal } from "@preact/signals";
import type { Route } from "../model/links/routes";
import { parseRoute, toFragment } from "../model/links/routes";

type LayerName = "view" | "share";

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
  readonly route = signal(parseRoute(location.hash));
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
    return toFragment({ ...this.route.peek(), view: "", share: "", tile: "" });
  }

  get state(): EntryState {
    return history.state ?? {};
  }

  /** Safari refuses more than about three changes a second over time, and a lost one costs only a position. */
  #write(method: "pushState" | "replaceState", state: EntryState, route?: Route): void {
    const hash = route ? toFragment(route).replace(/^#$/, "") : location.hash;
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
      this.route.value = parseRoute(location.hash);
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

  go(route: Route, state: EntryState = {}): void {
    this.whenIdle(() => {
      this.#write(
        toFragment(route) === toFragment(this.route.peek()) ? "replaceState" : "pushState",
        state,
        route,
      );
      this.#read(true);
    });
  }

  /** Changes the address of the page that is shown. */
  replace(route: Route): void {
    this.#write("replaceState", this.state, route);
    this.#read(false);
  }

  /** Opens another page in place of this one, which Back then passes over. */
  redirect(route: Route): void {
    this.replace(route);
    this.go(route);
  }

  /** The name of the open dialog, which the address holds as `share`, or "". A component that reads it follows it. */
  get dialog(): string {
    return this.route.value.share ?? "";
  }

  /** Shows another dialog in place of the open one. */
  switchDialog(name: string): void {
    this.replace({ ...this.route.peek(), share: name });
  }

  openDialog(name: string): void {
    this.whenIdle(() => this.pushLayer("share", name));
  }

  closeDialog(): void {
    this.popLayers("share", "");
  }

  pushLayer(name: LayerName, value: string): void {
    // A button can be pressed again while its dialog's script is on the way.
    if (this.route.peek()[name] === value) return;
    const { layers = [], from } = this.state;
    this.#write("pushState", { layers: [...layers, name], from }, { ...this.route.peek(), [name]: value });
    this.#read(false);
  }

  /** Leaves `count` layers of the parameter `name`, which is then `value`. */
  popLayers(name: LayerName, value: string, count = 1): void {
    const top = (this.state.layers ?? []).slice(-count);
    this.replace({ ...this.route.peek(), [name]: value });
    // A layer that came in a link has no entry under it to go back to.
    if (top.length < count || top.some((layer) => layer !== name)) return;
    this.#afterTraversal = [];
    history.go(-count);
  }
}
