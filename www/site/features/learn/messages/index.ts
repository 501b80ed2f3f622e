import { translator } from "../../../../messages/translator";

const translate = translator<typeof import("./en")>(import.meta.glob("./??.ts", { eager: true }));

export const LEARN_MESSAGES = translate("learn");
export const COURSE_MESSAGES = translate("course");
export type CourseMessages = ReturnType<typeof COURSE_MESSAGES>;
