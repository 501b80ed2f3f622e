import { translator } from "../../../../messages/translator";

const translate = translator<typeof import("./en")>(import.meta.glob("./??.ts", { eager: true }));

export const COACH_MESSAGES = translate("coach");
export type CoachMessages = ReturnType<typeof COACH_MESSAGES>;
