/** The embed builder: choices, a live board, and the tag or the iframe that gives that board. */
import { ATTRIBUTES } from "../../element/attributes";
import { asCodedError } from "../../engine/errors";
import { readPosition } from "../../engine/positions";
import { describeError } from "../../messages/errors";
import { assign, button, html, write } from "../../view/markup";
import type { Params } from "../links";
import type { Site } from "../page";
import { judgePuzzle } from "../puzzle-verdict";
import { type DesignForm, designForm, setAttribute } from "./design-form";
import { SnippetPanel } from "./snippet-panel";
import { type Design, styleOf } from "./snippets";

/** The iframe's own width, and a small phone's, where text takes more rows. */
const WIDTHS = [480, 300];
/** Room for what a mode may add: a longer status, or a review's findings and a touch screen's taller list. */
const SPARE_HEIGHT: Record<string, number> = { play: 56, puzzle: 56, replay: 150, diagram: 2 };

/** Any move by either player, on a board that keeps the record as it goes. */
const SETTING_UP = { opponent: "human", side: "first", hide: "settings" };

/** The work outlasts a look at another page. */
const design: Design = { attributes: {}, colours: {} };
let typed = "";

export class Builder {
  readonly form: HTMLElement;
  readonly stage: HTMLElement;
  readonly snippets: SnippetPanel;
  readonly #site: Site;
  readonly #preview = html("sinapsis-game");
  readonly #moves = html(
    "textarea",
    { id: "moves", rows: 2, spellcheck: "false", autocapitalize: "off", placeholder: "b2 b3 d3" },
    typed,
  );
  readonly #problem = html("p", { class: "problem", role: "alert" });
  readonly #verdict = html("p", { class: "verdict", "aria-live": "polite" });
  readonly #toggle = button({}, () => this.#setUp(!this.#settingUp));
  readonly #done = button({ class: "primary", hidden: true }, () => this.#setUp(false));
  readonly #choices: DesignForm;
  #settingUp = false;
  #height = 0;
  #stopJudging: (() => void) | undefined;

  constructor(site: Site) {
    const { clubs } = site.texts;
    const preview = this.#preview;
    this.#site = site;
    this.snippets = new SnippetPanel(site);
    this.#choices = designForm(design, site, (name) => {
      // The moves stay, to be read by the rule set just chosen and not by one that they name.
      if (name === "rules") this.#moves.value = this.#moves.value.replace(/^\s*[\p{L}\d-]+\s*:\s*/u, "");
      this.#read();
    });
    this.#choices.refresh();
    this.#moves.oninput = () => this.#read();
    this.#done.append(clubs.useThis);
    const position = html(
      "section",
      {},
      html("label", { for: "moves" }, clubs.position),
      this.#moves,
      this.#problem,
      this.#toggle,
    );
    this.form = html(
      "div",
      { class: "form design" },
      ...this.#choices.game,
      position,
      ...this.#choices.looks,
    );
    this.stage = html(
      "section",
      { class: "preview", "aria-label": clubs.preview },
      preview,
      this.#verdict,
      this.#done,
    );
    preview.addEventListener("sinapsis-ready", () => this.#read());
    preview.addEventListener("sinapsis-change", ({ detail: { name, value } }) => {
      setAttribute(design, name, value);
      this.#read();
    });
    // Undo and New game fire no event of their own.
    for (const type of ["sinapsis-move", "click"]) preview.addEventListener(type, () => this.#follow());
  }

  #setUp(settingUp: boolean): void {
    this.#settingUp = settingUp;
    this.#read();
    (settingUp ? this.stage : this.#toggle).scrollIntoView({ block: "nearest" });
    if (!settingUp) this.#toggle.focus();
  }

  get #record(): string {
    return design.attributes.moves || `${design.attributes.rules || "classic"}:`;
  }

  /** Copies a position that is being played out into the record field. */
  #follow(): void {
    if (!this.#settingUp || this.#preview.record === this.#record) return;
    this.#moves.value = this.#preview.record;
    this.#read();
  }

  #read(): void {
    typed = this.#moves.value;
    let problem = "";
    design.attributes.moves = "";
    try {
      const { record, rules, moves } = readPosition(typed, design.attributes.rules || undefined);
      setAttribute(design, "rules", rules);
      if (moves.length > 0) design.attributes.moves = record;
    } catch (error) {
      problem = describeError(asCodedError(error), this.#site.messages);
    }
    write(this.#problem, problem);
    this.#render(problem === "");
  }

  /** The attributes that mean something in the chosen mode. */
  get #attributes(): Params {
    const { mode = "", rules = "", moves = "", opponent = "", side = "", ...looks } = design.attributes;
    return { mode, rules: moves ? "" : rules, moves, ...(!mode && { opponent, side }), ...looks };
  }

  #render(isSound: boolean): void {
    const { clubs } = this.#site.texts;
    const attributes = this.#attributes;
    const { rules = "", moves, mode, lang = "", theme = "" } = design.attributes;
    const shown: Params = this.#settingUp ? { ...SETTING_UP, rules, lang, theme } : attributes;
    assign(this.#preview, Object.fromEntries(ATTRIBUTES.map((name) => [name, shown[name] || null])));
    this.#preview.style.cssText = styleOf(design);
    // Reading the record also applies the attributes, before the board is measured.
    if (this.#preview.record !== this.#record && this.#settingUp) this.#preview.record = this.#record;
    write(this.#toggle, this.#settingUp ? clubs.useThis : clubs.playOut);
    this.#done.hidden = !this.#settingUp;
    this.#choices.refresh();
    if (!this.#settingUp) this.#height = this.#measure() + (SPARE_HEIGHT[mode || "play"] ?? 0);
    this.snippets.render(isSound ? { ...design, attributes } : null, this.#height);
    this.#stopJudging?.();
    write(this.#verdict, mode === "puzzle" && isSound ? clubs.verdicts.daily : "");
    if (mode === "puzzle" && moves)
      this.#stopJudging = judgePuzzle(moves, this.#site, (text) => write(this.#verdict, text));
  }

  #measure(): number {
    const { style } = this.#preview;
    const heights = WIDTHS.map((width) => {
      style.width = `${width}px`;
      return this.#preview.offsetHeight;
    });
    style.width = "";
    return Math.max(...heights);
  }
}
