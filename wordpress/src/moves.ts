/** A move as the element's `value` gives it, which is how answers and keys are stored. */
import type { Move } from "../../www/engine/values";

export const moveText = ({ from, to }: Move): string => `${from}-${to}`;

export const moveInWords = (text: string): string => text.replace("-", "\u2060–\u2060");
