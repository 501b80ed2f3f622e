/** Every puzzle of a set with how it went, and what else can be done with the set. */

import type { JSX } from "preact";
import type { LinkedSet } from "../../model/homework/set-link";
import { answersToSet } from "../../model/homework/work";
import { toFragment } from "../../model/links/routes";
import { AnswerKey, AnswerMark, useAnswerText } from "../../ui/answer-mark";
import { Dialog } from "../../ui/dialog";
import { Icon } from "../../ui/icon";
import { SHARE_TITLE, useLabels } from "../../ui/messages";
import { keepStudy } from "../../ui/share/keep-study";
import { useMessages, useSite, useTranslation } from "../../ui/site";
import { SET_MESSAGES } from "./messages";

interface SetListDialogProps {
  set: LinkedSet;
  packed: string;
  study: string | undefined;
  /** The puzzle on the board. */
  index: number;
  onOpen(index: number): void;
}

export function SetListDialog({ set, packed, study, index, onOpen }: SetListDialogProps): JSX.Element {
  const site = useSite();
  const { store, router } = site;
  const [texts, messages, describe] = [useTranslation(SET_MESSAGES), useMessages(), useAnswerText()];
  const labels = useLabels();
  const answers = answersToSet(store, set);
  const share = (): void => router.switchDialog(study ? "study" : "set");
  return (
    <Dialog title={set.title || texts.list}>
      <ol class="set-list">
        {set.items.map(({ key }, i) => (
          <li key={key}>
            <button
              type="button"
              aria-current={i === index || undefined}
              aria-label={`${messages.set.progress(i + 1, set.items.length)}. ${describe(answers[key])}`}
              onClick={() => onOpen(i)}
            >
              {i + 1}
              <AnswerMark answer={answers[key]} />
            </button>
          </li>
        ))}
      </ol>
      <AnswerKey />
      <div class="pills">
        <button type="button" class="quiet" onClick={share}>
          <Icon name="share" />
          {useTranslation(SHARE_TITLE)}
        </button>
        <a class="quiet" href={toFragment({ set: packed, page: "coach" })}>
          <Icon name="coach" />
          {texts.give}
        </a>
        {study && (
          <button type="button" class="quiet" onClick={() => keepStudy(site, study, { tile: "0" })}>
            <Icon name="edit" />
            {labels.editCopy}
          </button>
        )}
      </div>
    </Dialog>
  );
}
