import { translator } from "../../../../messages/translator";

const translate = translator<typeof import("./en")>(import.meta.glob("./??.ts", { eager: true }));

export const PUZZLE_MESSAGES = translate("puzzles");
export const BEGUN_SET_MESSAGES = translate("set");
export const SPRINT_MESSAGES = translate("sprint");
