/** A page that is one board, with a few links under its buttons. */
import { type Child, html } from "../../view/markup";
import type { Page, Section } from "../page";

export function stagePage(title: string, section: Section, board: HTMLElement, ...links: Child[]): Page {
  const under = html("div", { class: "under", slot: "internal-footer" }, ...links);
  // A diagram is one picture, which can hold no link.
  const isPicture = board.getAttribute("mode") === "diagram";
  board.querySelector(".under")?.remove();
  if (!isPicture) board.append(under);
  return { title, section, layout: "stage", content: [board, isPicture && under] };
}
