/** Takes every hand-in from a pasted chat, and says which links could not be read. */

import { asCodedError } from "../../../engine/errors";
import { findHandIns } from "../links/pasted-links";
import { tidyName } from "../people/names";
import type { Store } from "../store";
import { firstLetters } from "../text";
import { type HandIn, openHandIn } from "./hand-in-link";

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

export interface Chat {
  handIns: HandIn[];
  damaged: DamagedLink[];
  /** Hand-ins that are sealed for other desks: the value of each link, and its desk's public key. */
  foreign: { packed: string; desk: string }[];
}

export async function readChat(store: Store, text: string): Promise<Chat> {
  const { handIns, damaged, foreign }: Chat = { handIns: [], damaged: [], foreign: [] };
  const seen = new Set<string>();
  let [line, counted] = [1, 0];
  for (const { packed, index } of findHandIns(text)) {
    line += text.slice(counted, index).split("\n").length - 1;
    counted = index;
    // A reply quotes the link that it answers.
    if (seen.has(packed)) continue;
    seen.add(packed);
    try {
      const opened = await openHandIn(store, packed);
      if ("desk" in opened) foreign.push({ packed, desk: opened.desk });
      else handIns.push(opened.handIn);
    } catch (error) {
      damaged.push({ line, sender: senderOf(text, index), code: asCodedError(error).code });
    }
  }
  return { handIns, damaged, foreign };
}
