/** The ways in which a study goes out. The dialog's script is fetched when it is first opened. */
import type { JSX } from "preact";
import { LazyDialog } from "./lazy-dialog";
import { ShareButton } from "./share-dialog";
import type { SharedStudy } from "./study-dialog";

/** Shows the dialog while the address asks for `name`. */
export function StudyShare({ name = "study", ...shared }: SharedStudy & { name?: string }): JSX.Element {
  return (
    <LazyDialog name={name} load={() => import("./study-dialog")}>
      {({ StudyDialog }) => <StudyDialog {...shared} />}
    </LazyDialog>
  );
}

export function StudyOutlets(shared: SharedStudy): JSX.Element {
  return (
    <>
      <ShareButton name="study" />
      <StudyShare {...shared} />
    </>
  );
}
