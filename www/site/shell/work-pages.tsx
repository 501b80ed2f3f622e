/** The pages of an adult's work, each of which says when that work was last copied. */
import type { JSX } from "preact";
import { BackupSection } from "../features/backup/backup-section";
import type { Importer } from "../features/open/importer";
import type { PageRoute } from "../model/links/routes";
import type { Site } from "../ui/site";
import { Workshop } from "./workshop";

export async function workPage(
  { store }: Site,
  importer: Importer,
  route: PageRoute<"coach"> | PageRoute<"tournaments"> | PageRoute<"studies">,
): Promise<JSX.Element> {
  const backup = <BackupSection />;
  if (route.page === "coach")
    return (await import("../features/coach/coach-pages")).coachPage(store, route, backup, <Workshop />);
  if (route.page === "studies") {
    const { StudiesPage } = await import("../features/studies/studies-page");
    return <StudiesPage backup={backup} onFile={(file) => importer.openFiles([file], "study")} />;
  }
  return (await import("../features/tournaments/desk-pages")).deskPage(route, backup);
}
