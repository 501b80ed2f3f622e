/** Keeps a board's layers and the address's `view` in step, so that Back closes one and a reload opens them all. */
import type { BoardApi } from "../../element/board-api";
import { Diagram } from "../../play/diagram";
import { Replay } from "../../play/replay";
import type { Layer } from "../../play/session";
import type { Router } from "./router";

/** Stepping through a game changes the address only once it rests. */
const REST_MS = 250;

function writeLayers(layers: Layer[]): string {
  const parts = (layer: Layer): (string | number)[] =>
    "tile" in layer ? [layer.kind, layer.tile, ...(layer.cells ?? [])] : [layer.kind];
  return layers.map((layer) => parts(layer).join("-")).join(".");
}

function readLayers(view = ""): Layer[] {
  return view.split(".").flatMap((text): Layer[] => {
    const [kind, tile = "", ...cells] = text.split("-");
    if (kind === "settings" || kind === "rules") return [{ kind }];
    const isOverlay = kind === "review" || kind === "retry" || kind === "why" || kind === "whyAny";
    return isOverlay && /^\d{1,3}$/.test(tile) ? [{ kind, tile: Number(tile), cells }] : [];
  });
}

/** Returns what stops it. */
export function linkLayersToAddress(api: BoardApi, router: Router): () => void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  let isLinked = true;
  const page = router.pageKey;
  const isOnPage = (): boolean => isLinked && router.pageKey === page;

  const writeTiles = (depth?: number): void => {
    const { layers, mode } = api.state();
    const route = router.route.peek();
    const tile = mode instanceof Replay || (mode instanceof Diagram && route.tile) ? String(mode.tile) : "";
    const wanted = { ...route, view: writeLayers(layers.slice(0, depth)), tile };
    const isStale = wanted.view !== (route.view ?? "") || wanted.tile !== (route.tile ?? "");
    if (isOnPage() && isStale) router.replace(wanted);
  };
  const followBoard = (): void => {
    if (!isOnPage()) return;
    const { layers } = api.state();
    const depth = readLayers(router.route.peek().view).length;
    clearTimeout(timer);
    if (layers.length < depth) router.popLayers("view", writeLayers(layers), depth - layers.length);
    // The entry that is being covered keeps the tile that it was left on.
    if (layers.length > depth) writeTiles(depth);
    for (let shown = depth + 1; shown <= layers.length; shown++)
      router.pushLayer("view", writeLayers(layers.slice(0, shown)));
    timer = setTimeout(() => router.whenIdle(() => writeTiles()), REST_MS);
  };
  const followAddress = (): void => {
    if (!isOnPage()) return;
    const { view, tile = "" } = router.route.peek();
    const { mode } = api.state();
    api.showLayers(readLayers(view));
    if (/^\d{1,3}$/.test(tile) && Number(tile) !== mode?.tile) api.update(() => mode?.seek(Number(tile)));
  };

  const stopFollowingBoard = api.subscribe(() => router.whenIdle(followBoard));
  const stopFollowingAddress = router.visit.subscribe(followAddress);
  return () => {
    isLinked = false;
    clearTimeout(timer);
    stopFollowingBoard();
    stopFollowingAddress();
  };
}
