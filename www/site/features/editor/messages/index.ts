import { translator } from "../../../../messages/translator";

const translate = translator<typeof import("./en")>(import.meta.glob("./??.ts", { eager: true }));

export const EDITOR_MESSAGES = translate("editor");
export type EditorMessages = ReturnType<typeof EDITOR_MESSAGES>;
