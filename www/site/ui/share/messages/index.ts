import { translator } from "../../../../messages/translator";

const translate = translator<typeof import("./en")>(import.meta.glob("./??.ts", { eager: true }));

export const SHARE_MESSAGES = translate("share");
export const STUDY_MESSAGES = translate("study");
export const FAULT_MESSAGES = translate("faults");
export const ADDRESS_MESSAGES = translate("address");
