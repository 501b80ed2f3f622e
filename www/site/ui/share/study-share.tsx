/** The dialog that shares a study. Its script is fetched when it is first opened. */
import type { JSX } from "preact";
import { LazyDialog } from "./lazy-dialog";
import type { SharedStudy } from "./study-dialog";

/** Shows the dialog while the address asks for `name`. */
export function StudyShare({ name = "study", ...shared }: SharedStudy & { name?: string }): JSX.Element {
  return (
    <LazyDialog name={name} load={() => import("./study-dialog")}>
      {({ StudyDialog }) => <StudyDialog {...shared} />}
    </LazyDialog>
  );
}
