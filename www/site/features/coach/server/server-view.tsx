/** A class on the server: putting it there, letting children in, and opening the desk elsewhere. */

import type { JSX } from "preact";
import type { DeskLink } from "../../../model/classroom/desk-link";
import { DeskLinks } from "../../../model/classroom/desk-links";
import { hostingTable } from "../../../model/classroom/memberships";
import type { DeskView } from "../../../model/classroom/routes";
import { deskSecret } from "../../../model/homework/desk-keys";
import { changeClass, listPupils } from "../../../model/rosters/classes";
import { nameInList } from "../../../model/rosters/name-list";
import { DeleteButton } from "../../../ui/buttons";
import { Dialog } from "../../../ui/dialog";
import { Icon } from "../../../ui/icon";
import { LABELS } from "../../../ui/messages";
import { JoinCode } from "../../../ui/server/join-code";
import { useRequest } from "../../../ui/server/use-request";
import { LinkSharing } from "../../../ui/share/link-sharing";
import { useSite, useTranslation } from "../../../ui/site";
import { useDates } from "../../../ui/use-dates";
import { COACH_MESSAGES } from "../messages";

/** An arrival is listed, and can be undone, for so long. */
const RECENT_S = 7 * 24 * 3600;

/** Says so while a class that is on the server cannot be kept in step with it. */
export function SyncProblem({ id }: { id: string }): JSX.Element | null {
  const { problems } = useTranslation(COACH_MESSAGES).server;
  const status = DeskLinks.of(useSite().store).get(id)?.status.value ?? "synced";
  return status === "synced" || status === "connecting" ? null : (
    <p class="problem" role="status">
      {problems[status]}
    </p>
  );
}

function Arrivals({ link, view }: { link: DeskLink; view: DeskView }): JSX.Element {
  const { store, language } = useSite();
  const [texts, dates, [run]] = [
    useTranslation(COACH_MESSAGES).server,
    useDates({ weekday: "short", hour: "numeric", minute: "numeric" }),
    useRequest(),
  ];
  const names = new Map(listPupils(store.database, link.id).map((pupil) => [pupil.id, nameInList(pupil)]));
  const arrivals = view.arrivals.filter(({ person }) => names.has(person));
  const absent = [...names]
    .filter(([id]) => !arrivals.some(({ person }) => person === id))
    .map(([, name]) => name);
  const recent = arrivals
    .filter(({ time }) => time > Date.now() / 1000 - RECENT_S)
    .sort((a, b) => b.time - a.time || b.id - a.id);
  return (
    <section>
      <h2 aria-live="polite">{texts.joined(names.size - absent.length, names.size)}</h2>
      {absent.length > 0 && absent.length < names.size && (
        <p class="note">{texts.absent(new Intl.ListFormat(language.value).format(absent))}</p>
      )}
      <ul class="list arrivals">
        {recent.map((arrival) => {
          const name = names.get(arrival.person) ?? "";
          return (
            <li key={arrival.id} class="card row">
              <span class="grow">
                <b>{name}</b>{" "}
                <span class="note">{`${arrival.isCard ? texts.byCard : texts.byCode} · ${dates.format(arrival.time * 1000)}`}</span>
              </span>
              {!arrival.isCard && (
                <button
                  type="button"
                  aria-label={`${texts.undo}: ${name}`}
                  onClick={() => confirm(texts.confirmUndo(name)) && run(() => link.undoArrival(arrival))}
                >
                  {texts.undo}
                </button>
              )}
            </li>
          );
        })}
      </ul>
    </section>
  );
}

function Joining({ link, view }: { link: DeskLink; view: DeskView }): JSX.Element {
  const [texts, [run]] = [useTranslation(COACH_MESSAGES).server, useRequest()];
  return (
    <section>
      {view.isJoining ? <JoinCode code={view.code} /> : <p>{texts.howToJoin}</p>}
      <button
        type="button"
        class={view.isJoining ? undefined : "primary"}
        onClick={() => run(() => link.setJoining(!view.isJoining))}
      >
        {view.isJoining ? texts.close : texts.open}
      </button>
      {view.isJoining && <p class="note">{texts.closesItself}</p>}
    </section>
  );
}

export function ServerView({ id }: { id: string }): JSX.Element {
  const { store, router, notices } = useSite();
  const { database } = store;
  const [texts, [run, isBusy], desks] = [
    useTranslation(COACH_MESSAGES).server,
    useRequest(),
    DeskLinks.of(store),
  ];
  const link = desks.get(id);
  const [view, desk] = [link?.view.value, deskSecret(database, hostingTable(database).get(id)?.desk ?? "")];
  const host = (): Promise<void> => {
    changeClass(database, id, {});
    return desks.host(id, false);
  };
  const takeOff = async (): Promise<void> => {
    const undo = desks.undoOf(id);
    await link?.withdraw();
    notices.show({
      text: (language) => COACH_MESSAGES(language).server.withdrawn,
      action: { label: (language) => LABELS(language).restore, run: () => run(undo) },
      takesFocus: true,
    });
  };
  const withdraw = link && <DeleteButton label={texts.withdraw} onDelete={() => run(takeOff)} />;
  if (!link || link.status.value === "missing")
    return (
      <div class="halves">
        <section>
          <SyncProblem id={id} />
          <p>{texts.about}</p>
          <button type="button" class="primary" aria-busy={isBusy} onClick={() => run(host)}>
            {texts.host}
          </button>
          <p class="note">{texts.keeps}</p>
          {withdraw}
        </section>
      </div>
    );
  return (
    <>
      <SyncProblem id={id} />
      {view && (
        <div class="halves">
          <Joining link={link} view={view} />
          <Arrivals link={link} view={view} />
        </div>
      )}
      <div class="pills">
        <button type="button" class="quiet" onClick={() => router.openDialog("desk")}>
          <Icon name="projector" />
          {texts.elsewhere}
        </button>
        {withdraw}
      </div>
      {router.dialog === "desk" && desk && (
        <Dialog title={texts.elsewhere}>
          <p>{texts.privateLink}</p>
          <details>
            <summary>{texts.showLink}</summary>
            <section>
              <LinkSharing route={{ desk }} purpose="live" />
            </section>
          </details>
        </Dialog>
      )}
    </>
  );
}
