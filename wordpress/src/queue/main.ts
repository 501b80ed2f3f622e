/** The entry of `queue.js`, which holds the engine and the element. */
import { h, render } from "preact";
import { defineElement } from "../../../www/element/game-element";
import { loadEngine } from "../../../www/engine/module";
import { MESSAGES } from "../../../www/messages";
import { QueuePage } from "./queue-page";
import { faultInWords } from "./words";

const holder = document.querySelector("#sinapsis-queue") as HTMLElement;

// The second tap of a double tap would press the button that has moved into the first one's place.
holder.addEventListener("click", (event) => event.detail > 1 && event.stopPropagation(), { capture: true });
defineElement(MESSAGES);
loadEngine().then(
  () => render(h(QueuePage, null), holder),
  (fault) => holder.append(faultInWords(fault)),
);
