/** The embed builder: choices, a live board, and the tag or the iframe that gives that board. */
import { ATTRIBUTES } from "../../element/attributes";
import { asFault } from "../../engine/fault";
import { readPosition } from "../../engine/positions";
import { search } from "../../engine/searches";
import type { Appraisal } from "../../engine/values";
import { describeFault } from "../../messages/faults";
import { moveName } from "../../play/narration";
import { assign, button, html, write } from "../../view/markup";
import { isPublished, type Params } from "../links";
import type { Site } from "../page";
import { copyField } from "../share/copy-field";
import { designForm } from "./design-form";
import { type Design, elementSnippet, frameSnippet, styleOf } from "./snippets";

/** The iframe's own width, and a small phone's, where a move list takes more rows. */
const WIDTHS = [480, 300];
/** Room for what opens later, such as a review's findings. */
const SPARE_HEIGHT = 56;

/** Any move by either player, on a board that keeps the record as it goes. */
const SETTING_UP = { opponent: "human", side: "first", hide: "settings" };

export class Builder {
  readonly form: HTMLElement;
  readonly stage: HTMLElement;
  readonly result: HTMLElement;
  readonly #site: Site;
  readonly #design: Design = { attributes: {}, colours: {} };
  readonly #preview = html("sinapsis-game");
  readonly #moves = html("textarea", {
    id: "moves",
    rows: 2,
    spellcheck: "false",
    autocapitalize: "off",
    placeholder: "b2 b3 d3",
  });
  readonly #problem = html("p", { class: "problem", role: "alert" });
  readonly #verdict = html("p", { class: "verdict", "aria-live": "polite" });
  readonly #toggle = button({}, () => this.#setUp(!this.#settingUp));
  readonly #done = button({ class: "primary", hidden: true }, () => this.#setUp(false));
  readonly #tag;
  readonly #frame;
  readonly #choices;
  #settingUp = false;
  #height = 0;
  #cancelAppraisal: (() => void) | undefined;

  constructor(site: Site) {
    const { texts } = site;
    const { clubs } = texts;
    this.#site = site;
    this.#tag = copyField(clubs.tag, 5, texts, true);
    this.#frame = copyField(clubs.frame, 5, texts);
    this.#choices = designForm(this.#design, site, (name) => {
      if (name === "rules") this.#moves.value = "";
      this.#read();
    });
    this.#moves.oninput = () => this.#read();
    this.#done.append(clubs.useThis);
    const position = html(
      "section",
      {},
      html("label", { for: "moves" }, clubs.position),
      this.#moves,
      this.#problem,
      this.#toggle,
      this.#verdict,
    );
    this.form = html("div", { class: "form" }, ...this.#choices.game, position, ...this.#choices.looks);
    this.stage = html(
      "section",
      { class: "preview", "aria-label": clubs.preview },
      this.#preview,
      this.#done,
    );
    this.result = html(
      "div",
      { class: "result" },

      html(
        "section",
        {},
        html("h2", {}, clubs.tag),
        html("p", { class: "note" }, isPublished() ? clubs.tagNote : clubs.local),
        this.#tag.node,
      ),
      html(
        "section",
        {},
        html("h2", {}, clubs.frame),
        html("p", { class: "note" }, clubs.frameNote),
        this.#frame.node,
      ),
    );
    this.#preview.addEventListener("sinapsis-ready", () => this.#read());
    this.#preview.addEventListener("sinapsis-move", () => this.#follow());
    for (const type of ["click", "keyup"]) this.#preview.addEventListener(type, () => this.#follow());
  }

  #setUp(settingUp: boolean): void {
    this.#settingUp = settingUp;
    this.#read();
    (settingUp ? this.#preview : this.#toggle).scrollIntoView({ block: "nearest" });
    if (!settingUp) this.#toggle.focus();
  }

  /** Copies a position that is being played out into the record field. */
  #follow(): void {
    if (
      !this.#settingUp ||
      this.#preview.record ===
        (this.#design.attributes.moves || `${this.#design.attributes.rules || "classic"}:`)
    )
      return;
    this.#moves.value = this.#preview.record;
    this.#read();
  }

  #read(): void {
    const { attributes } = this.#design;
    try {
      const { record, rules, moves } = readPosition(this.#moves.value, attributes.rules || undefined);
      Object.assign(attributes, {
        rules: rules === "classic" ? "" : rules,
        moves: moves.length > 0 ? record : "",
      });
      write(this.#problem, "");
    } catch (error) {
      write(this.#problem, describeFault(asFault(error), this.#site.words));
    }
    this.#render();
  }

  /** The attributes that mean something in the chosen mode. */
  get #attributes(): Params {
    const { mode = "", rules = "", moves = "", opponent = "", side = "", ...looks } = this.#design.attributes;
    return { mode, rules: moves ? "" : rules, moves, ...(!mode && { opponent, side }), ...looks };
  }

  #render(): void {
    const { clubs } = this.#site.texts;
    const design = { ...this.#design, attributes: this.#attributes };
    const { rules = "", moves = "", lang = "", theme = "" } = this.#design.attributes;
    const shown: Params = this.#settingUp ? { ...SETTING_UP, rules, lang, theme } : design.attributes;
    assign(this.#preview, Object.fromEntries(ATTRIBUTES.map((name) => [name, shown[name] || null])));
    this.#preview.style.cssText = styleOf(design);
    const record = moves || `${rules || "classic"}:`;
    if (this.#settingUp && this.#preview.record !== record) this.#preview.record = record;
    write(this.#toggle, this.#settingUp ? clubs.useThis : clubs.playOut);
    this.#done.hidden = !this.#settingUp;
    this.#choices.refresh();
    this.#tag.field.value = elementSnippet(design);
    if (!this.#settingUp) this.#height = this.#measure();
    this.#frame.field.value = frameSnippet(design, this.#height);
    this.#appraise(design.attributes);
  }

  #measure(): number {
    const board = this.#preview;
    // Reading the record applies the attributes that were just set.
    void board.record;
    const heights = WIDTHS.map((width) => {
      board.style.width = `${width}px`;
      return board.offsetHeight;
    });
    board.style.width = "";
    return Math.max(...heights) + (this.#design.attributes.mode === "diagram" ? 2 : SPARE_HEIGHT);
  }

  #appraise({ mode, moves }: Params): void {
    const { verdicts } = this.#site.texts.clubs;
    this.#cancelAppraisal?.();
    write(this.#verdict, mode !== "puzzle" ? "" : moves ? this.#site.words.puzzle.checking : verdicts.daily);
    if (mode !== "puzzle" || !moves) return;
    const tell = ({ result, plies, winning, unique }: Appraisal, done: boolean): void => {
      const names = winning.map(moveName).join(", ");
      const first = unique
        ? verdicts.unique(names)
        : unique === false
          ? verdicts.several(names)
          : verdicts.unsure(names);
      if (done) write(this.#verdict, result === "win" ? `${verdicts.win(plies)} ${first}` : verdicts[result]);
    };
    this.#cancelAppraisal = search({ kind: "appraise", record: moves }, tell, () =>
      write(this.#verdict, verdicts.unknown),
    );
  }
}
