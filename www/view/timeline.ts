/** A slider over a game's tiles, which a review colours by who was winning, and its missed wins. */
import type { Messages } from "../messages/messages";
import type { Action, Timeline as TimelineModel, ViewModel } from "../play/view-model";
import { Controls } from "./controls";
import { assign, button, fill, html, whenChanged, write } from "./markup";
import { reviewCaption } from "./wording";

export class Timeline {
  readonly node: HTMLElement;
  readonly #transport: Controls;
  readonly #strip = html("div", { class: "strip" });
  readonly #slider = html("input", { type: "range", min: 0 });
  readonly #caption = html("span");
  readonly #mistakes = html("span", { class: "mistakes" });
  readonly #findings = html("div", { class: "findings" }, this.#caption, this.#mistakes);
  readonly #seek: (tiles: number) => void;
  readonly #whenLeadersChange = whenChanged();
  readonly #whenMistakesChange = whenChanged();

  constructor(act: (action: Action) => void, seek: (tiles: number) => void) {
    this.#seek = seek;
    this.#transport = new Controls(act, false);
    this.#slider.oninput = () => seek(this.#slider.valueAsNumber);
    const track = html("div", { class: "track" }, this.#strip, this.#slider);
    this.node = html("div", { class: "timeline", hidden: true }, track, this.#transport.node, this.#findings);
  }

  #renderStrip({ moves, review }: TimelineModel): void {
    const leaders = Array.from({ length: moves.length + 1 }, (_, i) => review?.leaders[i] ?? null);
    this.#whenLeadersChange(leaders, () =>
      fill(this.#strip, ...leaders.map((leader) => html("i", { "data-player": leader }))),
    );
    this.#slider.style.setProperty("--_stops", String(leaders.length));
  }

  #renderFindings({ review, shown }: TimelineModel, { who }: ViewModel, messages: Messages): void {
    this.#findings.hidden = !review;
    write(this.#caption, review ? reviewCaption(review, messages) : "");
    const slips = (review?.slips ?? []).map(({ tile, player }) => ({
      tile,
      player,
      label: messages.review.slip(tile, messages.names[who[player]]),
    }));
    this.#whenMistakesChange(slips, () => {
      const chips = slips.map(({ tile, player, label }) =>
        button(
          { "aria-label": label, title: label, "data-player": player, part: "button" },
          () => this.#seek(tile - 1),
          String(tile),
        ),
      );
      fill(this.#mistakes, ...chips);
    });
    for (const [i, chip] of [...this.#mistakes.children].entries())
      assign(chip, { "aria-current": slips[i]?.tile === shown + 1 && "step" });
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
    this.#renderFindings(timeline, model, messages);
  }
}
