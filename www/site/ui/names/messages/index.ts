import { translator } from "../../../../messages/translator";

const translate = translator<typeof import("./en")>(import.meta.glob("./??.ts", { eager: true }));

export const NAME_MESSAGES = translate("names");
export const LIST_MESSAGES = translate("list");
