import { translator } from "../../../../messages/translator";

const translate = translator<typeof import("./en")>(import.meta.glob("./??.ts", { eager: true }));

export const PRINT_MESSAGES = translate("print");
export type PrintMessages = ReturnType<typeof PRINT_MESSAGES>;
