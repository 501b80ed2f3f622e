import type { PlaceInAddress } from "../../../links/study-place";
import type { Site } from "../site";

/** Opens `text` in the editor, as a study of this device. */
export function keepStudy(
  { store: { studies }, router }: Site,
  text: string,
  place: PlaceInAddress = {},
): void {
  const { id } = studies.keep(text);
  router.go({ page: "editor", id, ...place });
}
