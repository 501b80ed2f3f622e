/** Makes the answer to a dated problem a field of the form around the element, as an input is. */
import { orNull } from "../engine/errors";
import { AnswerMode } from "../play/answer";
import type { Binding } from "./binding";

export class FormControl {
  readonly internals: ElementInternals;
  readonly #element: HTMLElement;
  readonly #binding: Binding;
  /** The problem, and the value that the form has for it. */
  #known: { mode?: AnswerMode; value: string } = { value: "" };
  /** What a script or the browser has set while there was no problem to answer. */
  #early: string | undefined;
  #isSetting = false;

  constructor(element: HTMLElement, binding: Binding) {
    this.internals = element.attachInternals();
    this.#element = element;
    this.#binding = binding;
    binding.controller.subscribe(() => this.refresh());
  }

  get #mode(): AnswerMode | undefined {
    const { base } = this.#binding.controller.session;
    return base instanceof AnswerMode ? base : undefined;
  }

  get value(): string {
    const answer = this.#mode?.answer;
    return answer ? `${answer.from}-${answer.to}` : "";
  }

  /** As with a `<select>`, a value that is not among the choices leaves none. It fires no event. */
  set value(text: string) {
    const mode = this.#mode;
    this.#early = this.#binding.controller.isStarted ? undefined : text;
    if (!mode) return;
    this.#isSetting = true;
    this.#binding.controller.update(() => {
      if (orNull(() => mode.setAnswer(text.trim())) === null) mode.setAnswer("");
    });
    this.#isSetting = false;
  }

  /** Goes back to the `value` attribute. */
  reset(): void {
    this.value = this.#element.getAttribute("value") ?? "";
  }

  refresh(): void {
    const [mode, before] = [this.#mode, this.#known];
    this.#known = { mode, value: this.value };
    const initial = mode && mode !== before.mode && (this.#early ?? this.#element.getAttribute("value"));
    if (initial) this.value = initial;
    const { value, internals } = this;
    const valueMissing = mode !== undefined && value === "" && this.#element.hasAttribute("required");
    const anchor = this.#binding.view.node.querySelector<HTMLElement>("[data-cell][tabindex='0']");
    internals.setFormValue(value);
    internals.setValidity({ valueMissing }, this.#binding.messages.answer.missing, anchor ?? undefined);
    if (this.#isSetting || mode !== before.mode || value === before.value) return;
    for (const type of ["input", "change"]) this.#element.dispatchEvent(new Event(type, { bubbles: true }));
  }
}
