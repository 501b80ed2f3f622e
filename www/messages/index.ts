/** The board's words in every language, as an embedded board carries them. The site fetches one at a time. */
import { translator } from "./translator";

const translate = translator<typeof import("./en")>(import.meta.glob("./??.ts", { eager: true }));

export const MESSAGES = translate("board");
