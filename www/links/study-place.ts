/** A place in a text of several studies, and its form in the address. */
import { orNull } from "../engine/errors";
import { treeSeek, treeSelect } from "../engine/positions";
import type { GameTree } from "../engine/values";

export type PlaceInAddress = Partial<Record<"part" | "line" | "tile", string>>;

export interface Place {
  /** Which study, from 0. */
  index: number;
  /** The selected line. */
  path: number[];
  tile: number;
}

/** Stands at `place` or, if its line is gone, as near as the main line allows. */
export function seek(tree: GameTree, { path, tile }: Place): GameTree {
  return treeSeek(orNull(() => treeSelect(tree, path)) ?? treeSelect(tree, []), tile);
}

export function paramsOfPlace({ index, path, tile }: Place): PlaceInAddress {
  // A line goes on by first children, so its last zeros say nothing.
  const line = path.slice(0, path.findLastIndex((child) => child > 0) + 1).join("-");
  return { part: index > 0 ? String(index + 1) : "", line, tile: String(tile) };
}

/** What is missing or wrong means the first study, the main line and its end. */
export function parsePlace({ part = "", line = "", tile = "" }: PlaceInAddress): Place {
  const number = (text: string): number | undefined => (/^\d{1,6}$/.test(text) ? Number(text) : undefined);
  return {
    index: Math.max(0, (number(part) ?? 1) - 1),
    path: line.split("-").flatMap((child) => number(child) ?? []),
    tile: number(tile) ?? Number.MAX_SAFE_INTEGER,
  };
}
