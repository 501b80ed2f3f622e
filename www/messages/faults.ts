/** Words a coded error for a player, from its fields. */
import type { Fault } from "../engine/fault";
import type { Words } from "./words";

const MOST_QUOTED = 60;

function causeOf({ code, allowed, unproven, at, lines }: Fault, { faults }: Words): string {
  if (allowed) return faults.allowed(allowed);
  if (unproven) return faults.unproven;
  if (code === "wrong-cell" && at) return faults.wrongCell(at);
  if (code === "no-tile-left" && lines) return faults.noTileLeft(lines);
  return (faults.causes as Record<string, string>)[code] ?? faults.other;
}

export function describeFault(fault: Fault, words: Words): string {
  const { faults } = words;
  const { attribute, move, line, text } = fault;
  const letters = [...(text ?? "").slice(0, 2 * MOST_QUOTED + 1)];
  const quoted = letters.slice(0, MOST_QUOTED).join("") + (letters.length > MOST_QUOTED ? "…" : "");
  const place = [
    attribute && faults.attribute(attribute),
    move && faults.move(move),
    line && line > 1 && faults.line(line),
    quoted && faults.quote(quoted),
  ].filter(Boolean);
  const sentence =
    place.length > 0 ? faults.at(place.join(", "), causeOf(fault, words)) : causeOf(fault, words);
  return sentence.charAt(0).toUpperCase() + sentence.slice(1);
}
