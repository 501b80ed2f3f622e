/** The tutorial: one small task at a time, and then a first game. */
import { presenterOf } from "../../element/game-element";
import { ICONS, icon } from "../../view/icons";
import { button, html } from "../../view/markup";
import { hashOf, type Params } from "../links";
import type { Page, Site } from "../page";
import { LESSONS, openLesson } from "../tutorial/lessons";
import { stagePage } from "./stage";

const FIRST_GAME = { rules: "classic", opponent: "1" };

export function learnPage(site: Site, params: Params): Page {
  const { texts, store } = site;
  const reached = Number(store.preferences.lesson) || 0;
  const index = [Number(params.step) - 1, reached].find((step) => step in LESSONS) ?? 0;
  const stepLink = (step: number): Params => ({ page: "learn", step: String(step + 1) });
  const isLast = index === LESSONS.length - 1;
  const goOn = (): void => site.go(isLast ? FIRST_GAME : stepLink(index + 1));
  const next = button(
    { slot: "internal-action", class: "primary", hidden: true },
    goOn,
    isLast ? texts.learn.finish : texts.learn.next,
    icon(ICONS.next),
  );
  const board = html("sinapsis-game", { class: "stage", opponent: "human", side: "first" }, next);
  const lesson = openLesson(index, texts);
  board.addEventListener("sinapsis-ready", () => {
    const presenter = presenterOf(board);
    presenter.onUpdate = () => {
      next.hidden = !lesson.passed;
      if (lesson.passed && index >= reached) store.setPreferences({ lesson: String(index + 1) });
    };
    presenter.session.open(lesson);
  });
  const steps = texts.learn.lessons.map(({ title }, step) => {
    const attributes = {
      href: hashOf(stepLink(step)),
      "aria-label": `${step + 1}. ${title}`,
      "aria-current": step === index && "step",
      "data-done": step < reached,
    };
    return html("li", {}, html("a", attributes, html("span", {}, String(step + 1))));
  });
  return stagePage(texts.nav.learn, "learn", board, html("ol", { class: "steps" }, ...steps));
}
