/** The three things that a club most often wants, and where it will put them. */
import { drawFrom, localDate, puzzlesOf } from "../../../engine/collection";
import { shiftDate } from "../../../messages/dates";
import { attributeOf, type Design, hasMoves, type ParsedMoves } from "./design";

export const RECIPES = ["game", "weekly", "article"] as const;
export type Recipe = (typeof RECIPES)[number];

export const DESTINATIONS = ["wordpress", "html", "frame"] as const;
export type Destination = (typeof DESTINATIONS)[number];

export function destinationOf(design: Design): Destination | undefined {
  return DESTINATIONS.find((place) => place === attributeOf(design, "place"));
}

/** A puzzle with no date is none of them. */
export function recipeOf(design: Design): Recipe | undefined {
  const mode = attributeOf(design, "mode");
  if (mode === "puzzle") return attributeOf(design, "reveal") ? "weekly" : undefined;
  return mode === "play" ? "game" : "article";
}

/** A weekly problem starts as the moves that there are, or else as one of the collection, due in a week. */
export function withRecipe(design: Design, recipe: string, parsed: ParsedMoves): Design {
  const pool = hasMoves(parsed) ? [] : puzzlesOf(parsed.tree.line.rules, 1);
  const weekly = {
    mode: "puzzle",
    reveal: shiftDate(localDate(), 7),
    puzzle: drawFrom(pool, 1)[0]?.id ?? "",
  };
  const chosen =
    recipe === "weekly" ? weekly : { mode: recipe === "game" ? "play" : "analysis", reveal: "", puzzle: "" };
  return { ...design, attributes: { ...design.attributes, ...chosen } };
}
