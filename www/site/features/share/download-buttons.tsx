/** The buttons that save a text and a picture. */
import type { JSX } from "preact";
import type { Scene } from "../../../play/view-model";
import { download } from "../../ui/download";
import { Icon } from "../../ui/icon";
import { SHARE_MESSAGES } from "../../ui/share/messages";
import { useTranslation } from "../../ui/site";
import { savePicture } from "./board-picture";

interface DownloadButtonsProps {
  /** Of both files, without an extension. */
  name: string;
  text: string;
  scene: Scene | undefined;
}

export function DownloadButtons({ name, text, scene }: DownloadButtonsProps): JSX.Element {
  const texts = useTranslation(SHARE_MESSAGES);
  const saveText = (): void =>
    download(`${name}.txt`, new Blob([text.trimEnd(), "\n"], { type: "text/plain" }));
  return (
    <div class="pills">
      <button type="button" onClick={saveText}>
        <Icon name="download" />
        {texts.text}
      </button>
      {scene && (
        <button type="button" onClick={() => savePicture(name, scene)}>
          <Icon name="download" />
          {texts.picture}
        </button>
      )}
    </div>
  );
}
