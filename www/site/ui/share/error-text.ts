import type { CodedError } from "../../../engine/errors";
import { describeError } from "../../../messages/errors";
import { useMessages, useTranslation } from "../site";
import { FAULT_MESSAGES } from "./messages";

/** Words the engine's errors, and those of the site's own links. */
export function useErrorText(): (error: CodedError) => string {
  const faults: Record<string, string> = useTranslation(FAULT_MESSAGES);
  const messages = useMessages();
  return (error) => faults[error.code] ?? describeError(error, messages);
}
