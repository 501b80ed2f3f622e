/** A person's card as the value of `#card=`, and back. docs/links.md describes the format. */
import * as v from "valibot";
import { packText, unpackValue } from "../../../links/packed-text";
import { type Answers, PACKED_ANSWERS, packAnswers, unpackAnswers } from "../homework/answers";
import { LINKED_ID, SECRET } from "./kinds";
import { LINKED_NAME } from "./linked-name";
import type { Card } from "./players";

export interface LinkedCard extends Card {
  /** Work that goes along to the other device. */
  work?: { set: string; answers: Answers };
}

const PACKED_CARD = v.tuple([
  LINKED_ID,
  LINKED_NAME,
  SECRET,
  v.optional(v.tuple([LINKED_ID, PACKED_ANSWERS])),
]);

export function packCard({ id, name, secret, work }: LinkedCard): Promise<string> {
  return packText(
    JSON.stringify([id, name, secret, ...(work ? [[work.set, packAnswers(work.answers)]] : [])]),
  );
}

/** It rejects with a coded error. */
export async function unpackCard(packed: string): Promise<LinkedCard> {
  const [id, name, secret, work] = await unpackValue(PACKED_CARD, packed);
  return { id, name, secret, work: work && { set: work[0], answers: unpackAnswers(work[1]) } };
}
