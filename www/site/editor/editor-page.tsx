/** The page on which a study is written. */
import type { JSX } from "preact";
import { Page } from "../ui/page";

interface EditorPageProps {
  /** The ways in which a study's text goes out. */
  outlets(text: string): JSX.Element;
}

export function EditorPage({ outlets }: EditorPageProps): JSX.Element {
  return (
    <Page title="Editor" section="more">
      {outlets("classic:")}
    </Page>
  );
}
