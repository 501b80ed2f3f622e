import { translator } from "../../../../messages/translator";

const translate = translator<typeof import("./en")>(import.meta.glob("./??.ts", { eager: true }));

export const LIVE_MESSAGES = translate("live");
export type LiveMessages = ReturnType<typeof LIVE_MESSAGES>;
