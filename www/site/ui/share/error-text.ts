import type { CodedError } from "../../../engine/errors";
import { describeError } from "../../../messages/errors";
import { useMessages, useTranslation } from "../../site";
import { STUDY_MESSAGES } from "./study-messages";

/** Words the engine's errors, and those of a study's link. */
export function useErrorText(): (error: CodedError) => string {
  const faults: Record<string, string> = useTranslation(STUDY_MESSAGES).faults;
  const messages = useMessages();
  return (error) => faults[error.code] ?? describeError(error, messages);
}
