/** The row under a lesson's board: a link to the list of chapters, and one to each step. */
import type { ComponentChildren, JSX } from "preact";
import type { Route } from "../../model/links/routes";
import { toFragment } from "../../model/links/routes";
import { Icon } from "../../ui/icon";
import { useTranslation } from "../../ui/site";
import { LEARN_MESSAGES } from "./messages";

export interface Step {
  link: Route;
  label: string;
  mark: ComponentChildren;
  isDone: boolean;
  isCurrent: boolean;
}

export function Steps({ list, steps }: { list: Route; steps: Step[] }): JSX.Element {
  const texts = useTranslation(LEARN_MESSAGES);
  return (
    <ul class="steps">
      <li>
        <a href={toFragment(list)} aria-label={texts.allChapters} title={texts.allChapters}>
          <Icon name="learn" />
        </a>
      </li>
      {steps.map(({ link, label, mark, isDone, isCurrent }) => (
        <li key={label}>
          <a
            href={toFragment(link)}
            aria-label={isDone ? `${label}, ${texts.done}` : label}
            aria-current={isCurrent ? "step" : undefined}
            data-done={isDone ? "" : undefined}
          >
            <span>{mark}</span>
          </a>
        </li>
      ))}
    </ul>
  );
}
