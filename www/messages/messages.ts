/** The shape of the board's words. */
import type { board } from "./en";

/** A player, as the visitor thinks of them. */
export type Who = "you" | "computer" | "rival" | "first" | "second";
/** Who starts by lot. Two people at one screen are told apart by where they sit. */
export type LotWinner = keyof typeof board.lot;
export type Messages = typeof board;
