/** The page that the launcher opens: where the tablets find this computer, and how to stop. */
import type { JSX } from "preact";
import { toFragment } from "../../model/links/routes";
import { request } from "../../model/server/request";
import { Icon } from "../../ui/icon";
import { addressesOf } from "../../ui/links";
import { COACH_ENTRY, LIVE_ENTRY } from "../../ui/messages";
import { Page } from "../../ui/page";
import { PlaceCard } from "../../ui/place-card";
import { PLACES } from "../../ui/places";
import { NetworkChoice, typedAddress } from "../../ui/server/join-code";
import { useRequest } from "../../ui/server/use-request";
import { QrCode } from "../../ui/share/qr-code";
import { useSite, useTranslation } from "../../ui/site";
import { useStyles } from "../../ui/use-styles";
import css from "./classroom.css?inline";
import { CLASSROOM_MESSAGES } from "./messages";
import { type Launcher, useLauncher } from "./use-launcher";

function Invitation({ address, isReached }: { address: string; isReached: boolean }): JSX.Element {
  const texts = useTranslation(CLASSROOM_MESSAGES);
  return (
    <section class="classroom-address">
      <QrCode link={address} label={texts.qr} />
      <p>{texts.invitation}</p>
      <p class="address">{typedAddress(address)}</p>
      <p role="status" class={isReached ? "verdict" : "note"}>
        {isReached && <Icon name="done" />} {isReached ? texts.reached : texts.waiting}
      </p>
      <NetworkChoice />
    </section>
  );
}

function Running({ launcher, onChange }: { launcher: Launcher; onChange(): void }): JSX.Element {
  const texts = useTranslation(CLASSROOM_MESSAGES);
  const { network } = addressesOf(useSite());
  const [run] = useRequest();
  const { folder, isReached, takenPort, earlierHost } = launcher;
  const ask = (action: "stop" | "keep-port"): void =>
    run(() => request(`launcher/${action}`, undefined, {}).then(onChange));
  return (
    <>
      {network ? (
        <Invitation address={network} isReached={isReached} />
      ) : (
        <p class="problem" role="status">
          {texts.noNetwork}
        </p>
      )}
      <div class="form">
        {takenPort && (
          <section class="problem">
            <p>{texts.takenPort(takenPort)}</p>
            <button type="button" onClick={() => ask("keep-port")}>
              {texts.keepPort}
            </button>
          </section>
        )}
        {earlierHost && <p class="problem">{texts.newHost(earlierHost)}</p>}
        <ul class="list">
          <PlaceCard to={{ page: "coach" }} place={PLACES.coach} {...useTranslation(COACH_ENTRY)} />
          <PlaceCard to={{ page: "live" }} place={PLACES.live} {...useTranslation(LIVE_ENTRY)} />
        </ul>
        {network && (
          <details class="connection-help" open={!isReached}>
            <summary>{texts.help.title}</summary>
            <ol>
              {texts.help.steps.map((step) => (
                <li key={step}>{step}</li>
              ))}
            </ol>
          </details>
        )}
        <section>
          <h2>{texts.stop.title}</h2>
          <button type="button" onClick={() => confirm(texts.stop.question) && ask("stop")}>
            {texts.stop.button}
          </button>
          <p class="note">{texts.stop.how}</p>
          <p class="note wrapped">
            {texts.stop.folder} <b>{folder}</b>
          </p>
        </section>
      </div>
    </>
  );
}

export function ClassroomPage(): JSX.Element {
  useStyles(css);
  const { title, stopped, elsewhere } = useTranslation(CLASSROOM_MESSAGES);
  const [status, refresh] = useLauncher();
  if (status === "asking") return <main aria-busy="true" />;
  if (status === "stopped")
    return (
      <Page title={stopped.title} section="more">
        <p role="alert">{stopped.text}</p>
      </Page>
    );
  if (status === "absent")
    return (
      <Page title={elsewhere.title} section="more">
        <p>{elsewhere.text}</p>
        <a class="call primary" href={toFragment({})}>
          {elsewhere.play}
        </a>
      </Page>
    );
  return (
    <Page title={title} section="more" layout="wide">
      <Running launcher={status} onChange={refresh} />
    </Page>
  );
}
