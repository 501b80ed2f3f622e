/** The dialog that shares a study. Its script is fetched when it is first opened. */

import type { JSX } from "preact";
import type { SharedStudy } from "../parts";
import { useSite } from "../site";
import { LazyDialog } from "./lazy-dialog";

/** Shows the dialog while the address asks for `name`. */
export function StudyShare({ name = "study", ...shared }: SharedStudy & { name?: string }): JSX.Element {
  return (
    <LazyDialog name={name} load={useSite().parts.studyDialog}>
      {({ StudyDialog }) => <StudyDialog {...shared} />}
    </LazyDialog>
  );
}
