import type { PlaceInAddress } from "../../model/studies/study-place";
import type { Site } from "../site";

/** Opens `text` in the editor, as a study of this device. One that is here already is not stored twice. */
export function keepStudy(
  { store: { studies }, router }: Site,
  text: string,
  place: PlaceInAddress = {},
): void {
  const { id } = studies.list().find((study) => study.text === text) ?? studies.create(text);
  router.go({ page: "editor", id, ...place });
}
