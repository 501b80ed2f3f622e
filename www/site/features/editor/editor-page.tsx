/** Opens the study that the address names, or a new one, and says so if it cannot. */
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { asCodedError, type CodedError } from "../../../engine/errors";
import { parsePlace } from "../../../links/study-place";
import { describeError } from "../../../messages/errors";
import { toFragment } from "../../model/links/routes";
import { Page } from "../../ui/page";
import { type Site, useMessages, useSite, useTranslation } from "../../ui/site";
import { Autosave } from "./autosave";
import { EditorMode, TOOLS } from "./editor-mode";
import { EditorScreen } from "./editor-screen";
import { EDITOR_MESSAGES } from "./messages";
import { StudyEditor } from "./study-editor";

type Failure = { failure: "unknown" } | { failure: "unreadable"; error: CodedError; text: string };
type Opened = { mode: EditorMode; autosave: Autosave } | Failure;

function open({ router, store }: Site): Opened {
  const route = router.route.peek();
  const stored = route.id ? store.studies.get(route.id) : undefined;
  if (stored === null) return { failure: "unknown" };
  try {
    const editor = new StudyEditor(stored?.text);
    editor.goTo(parsePlace(route));
    const mode = new EditorMode(editor);
    mode.tool = TOOLS.find((tool) => tool === route.tool) ?? "moves";
    return { mode, autosave: new Autosave(store, editor, stored?.id) };
  } catch (error) {
    return { failure: "unreadable", error: asCodedError(error), text: stored?.text ?? "" };
  }
}

function FailurePage({ opened }: { opened: Failure }): JSX.Element {
  const texts = useTranslation(EDITOR_MESSAGES);
  const messages = useMessages();
  return (
    <Page title={texts.title} section="more">
      <p class="problem" role="alert">
        {texts[opened.failure]} {"error" in opened && describeError(opened.error, messages)}
      </p>
      {"text" in opened && <textarea readOnly rows={8} aria-label={texts.title} value={opened.text} />}
      <section>
        <a class="call primary" href={toFragment({ page: "studies" })}>
          {texts.studies}
        </a>
        <a class="call" href={toFragment({ page: "editor" })}>
          {texts.newStudy}
        </a>
      </section>
    </Page>
  );
}

export function EditorPage(): JSX.Element {
  const site = useSite();
  const [opened] = useState(() => open(site));
  return "failure" in opened ? <FailurePage opened={opened} /> : <EditorScreen {...opened} />;
}
