/** Words a coded error for a player, from its fields. */
import type { CodedError } from "../engine/errors";
import type { Messages } from "./messages";

const MAX_QUOTED = 60;

function causeOf(
  { code, allowed, unproven, noBreakSpace, brokenTag, datedSet, at, lines, reason }: CodedError,
  { errors }: Messages,
): string {
  if (allowed) return errors.allowed(allowed);
  if (noBreakSpace) return errors.noBreakSpace;
  if (brokenTag) return errors.brokenTag;
  if (unproven) return errors.unproven;
  if (reason === "two-hands") return errors.twoHands;
  if (code === "wrong-cell" && at) return errors.wrongCell(at);
  if (code === "no-tile-left" && lines) return errors.noTileLeft(lines);
  if (datedSet) return errors.datedSet;
  return (
    (errors.causes as Record<string, string>)[code] ??
    (code.startsWith("link-") ? errors.badLink : errors.other)
  );
}

export function describeError(error: CodedError, messages: Messages): string {
  const { errors } = messages;
  const { attribute, puzzle, move, line, text } = error;
  const letters = [...(text ?? "").slice(0, 2 * MAX_QUOTED + 1)];
  const quoted = letters.slice(0, MAX_QUOTED).join("") + (letters.length > MAX_QUOTED ? "…" : "");
  const place = [
    attribute && errors.attribute(attribute),
    puzzle && errors.puzzle(puzzle),
    move && errors.move(move),
    line && line > 1 && errors.line(line),
    quoted && errors.quote(quoted),
  ].filter(Boolean);
  const sentence =
    place.length > 0 ? errors.at(place.join(", "), causeOf(error, messages)) : causeOf(error, messages);
  return sentence.charAt(0).toUpperCase() + sentence.slice(1);
}
