import { translator } from "../../../../www/messages/translator";

const translate = translator<typeof import("./en")>(import.meta.glob("./??.ts", { eager: true }));

export const WEEKLY_MESSAGES = translate("weekly");
