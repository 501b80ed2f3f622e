/** Takes every hand-in from a pasted chat, and says which links could not be read. */

import { asCodedError } from "../../engine/errors";
import { type HandIn, unpackHandIn } from "../hand-in-link";
import { findHandIns } from "../pasted-links";
import { tidyName } from "../store/names";
import { firstLetters } from "../text";

export interface DamagedLink {
  /** From 1. */
  line: number;
  /** What the chat says before the link, which is usually who sent it. */
  sender: string;
  code: string;
}

const SENDER_LETTERS = 60;
/** The sender is looked for in this much text before a link. */
const LOOK_BEHIND = 1000;

function senderOf(text: string, index: number): string {
  const before = text.slice(Math.max(0, index - LOOK_BEHIND), index).replace(/\S*$/, "");
  const line = before.trimEnd().split("\n").at(-1) ?? "";
  return /handin/.test(line) ? "" : firstLetters(tidyName(line), SENDER_LETTERS).replace(/:$/, "");
}

export async function readChat(text: string): Promise<{ handIns: HandIn[]; damaged: DamagedLink[] }> {
  const [handIns, damaged]: [HandIn[], DamagedLink[]] = [[], []];
  const seen = new Set<string>();
  let [line, counted] = [1, 0];
  for (const { packed, index } of findHandIns(text)) {
    line += text.slice(counted, index).split("\n").length - 1;
    counted = index;
    // A reply quotes the link that it answers.
    if (seen.has(packed)) continue;
    seen.add(packed);
    try {
      handIns.push(await unpackHandIn(packed));
    } catch (error) {
      damaged.push({ line, sender: senderOf(text, index), code: asCodedError(error).code });
    }
  }
  return { handIns, damaged };
}
