import { LANGUAGES } from "../../../messages/language";
import { translator } from "../../../messages/translator";
import { useTranslation } from "../site";

const translate = translator<typeof import("./en")>(import.meta.glob("./??.ts", { eager: true }));

export const LABELS = translate("labels");
export const APPEARANCE_MESSAGES = translate("appearance");
export const COACH_ENTRY = translate("coachEntry");
export const TOURNAMENTS_ENTRY = translate("tournamentsEntry");
export const LIVE_ENTRY = translate("liveEntry");
export const SHARE_TITLE = translate("shareTitle");
export const THEME_NAMES = translate("themeNames");
export const TASK_NAMES = translate("tasks");
export const OUTCOME_NAMES = translate("outcomes");
export const CLOCK_MESSAGES = translate("clock");
export const FILE_REFUSALS = translate("fileRefusals");

/** The words that several features show, so that one thing has one name. */
export const useLabels = (): ReturnType<typeof LABELS> => useTranslation(LABELS);

/** Each language, with its own name for itself. */
export const LANGUAGE_OPTIONS = LANGUAGES.map((language): [string, string] => [
  language,
  APPEARANCE_MESSAGES(language).ownName,
]);
