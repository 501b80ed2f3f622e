/** A slider over a game's tiles, which a review colours by who was winning. */
import type { Messages } from "../messages/messages";
import type { Action, TimelineModel, ViewModel } from "../play/view-model";
import { Controls } from "./controls";
import { Findings } from "./findings";
import { assign, fill, html, whenChanged } from "./markup";

export class Timeline {
  readonly node: HTMLElement;
  readonly #transport: Controls;
  readonly #strip = html("div", { class: "strip" });
  readonly #slider = html("input", { type: "range", min: 0 });
  readonly #findings: Findings;
  readonly #whenLeadersChange = whenChanged();

  constructor(
    act: (action: Action) => void,
    seek: (tiles: number) => void,
    select: (path: number[]) => void,
  ) {
    this.#findings = new Findings(select);
    this.#transport = new Controls(act, false);
    this.#slider.oninput = () => seek(this.#slider.valueAsNumber);
    const track = html("div", { class: "track" }, this.#strip, this.#slider);
    this.node = html(
      "div",
      { class: "timeline", hidden: true },
      track,
      this.#transport.node,
      this.#findings.node,
    );
  }

  #renderStrip({ moves, review }: TimelineModel): void {
    const leaders = Array.from({ length: moves.length + 1 }, (_, i) => review?.leaders[i] ?? null);
    this.#whenLeadersChange(leaders, () =>
      fill(this.#strip, ...leaders.map((leader) => html("i", { "data-player": leader }))),
    );
    this.#slider.style.setProperty("--_stops", String(leaders.length));
  }

  render(model: ViewModel, messages: Messages): void {
    const timeline = model.timeline;
    this.node.hidden = !timeline;
    if (!timeline) return;
    const { moves, shown, buttons } = timeline;
    const where = shown === 0 ? messages.replay.start : messages.replay.tile(shown, moves.length);
    assign(this.#slider, {
      max: moves.length,
      "aria-label": messages.replay.slider,
      "aria-valuetext": where,
    });
    this.#slider.valueAsNumber = shown;
    this.#transport.render(buttons, messages);
    this.#renderStrip(timeline);
    this.#findings.render(model, messages);
  }
}
