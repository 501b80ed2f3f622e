/** Where a live game is joined by its code, made, or taken up again. */

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { orNull } from "../../../engine/errors";
import { emptyPosition } from "../../../engine/positions";
import type { Side } from "../../../play/options";
import { chooseGame } from "../../model/chosen-game";
import { Seats } from "../../model/server/seats";
import { ClockChoice } from "../../ui/clock-choice";
import { Choices, RulePicker } from "../../ui/fields";
import { LIVE_ENTRY } from "../../ui/messages";
import { Page } from "../../ui/page";
import { PLACES } from "../../ui/places";
import { CodeForm } from "../../ui/server/code-form";
import { SERVER_MESSAGES } from "../../ui/server/messages";
import { useRequest } from "../../ui/server/use-request";
import { useMessages, useSite, useTranslation } from "../../ui/site";
import { useStyles } from "../../ui/use-styles";
import css from "./live.css?inline";
import { LIVE_MESSAGES } from "./messages";
import { NameField, ownName } from "./name-field";
import { createGame } from "./requests";
import { UnfinishedGames } from "./unfinished-games";

function NewGameForm(): JSX.Element {
  const site = useSite();
  const { store, router, game } = site;
  const [texts, { settings }] = [useTranslation(LIVE_MESSAGES).lobby, useMessages()];
  const asked = router.route.peek();
  const [initialRules] = useState(
    () =>
      orNull(() => emptyPosition(asked.rules || game.preferredOptions.rules).rules) ?? emptyPosition().rules,
  );
  const [rules, setRules] = useState<string | null>(initialRules);
  const [side, setSide] = useState<Side>(
    asked.side === "first" || asked.side === "second" ? asked.side : "lot",
  );
  const { liveMinutes = 0 } = store.preferences;
  const [run, isBusy] = useRequest();
  const create = (event: Event): void => {
    event.preventDefault();
    if (!rules) return;
    run(async () => {
      const { code, ...seatToken } = await createGame(rules, liveMinutes, side, ownName(store));
      chooseGame(site, rules);
      new Seats(store).take(code, seatToken);
      router.go({ live: code });
    });
  };
  return (
    <form class="form" onSubmit={create}>
      <h2>{texts.create}</h2>
      <NameField />
      <ClockChoice
        minutes={liveMinutes}
        onChange={(minutes) => store.setPreferences({ liveMinutes: minutes })}
      />
      {!asked.rules && (
        <>
          <RulePicker value={rules ?? initialRules} onChange={setRules} />
          <Choices
            label={settings.starts}
            options={Object.entries(settings.sides)}
            value={side}
            onChange={(value) => setSide(value as Side)}
          />
        </>
      )}
      <button type="submit" class="primary" aria-disabled={isBusy || !rules || undefined}>
        {texts.getCode}
      </button>
    </form>
  );
}

export function LobbyPage(): JSX.Element {
  useStyles(css);
  const { liveServer } = useSite();
  const { problems } = useTranslation(SERVER_MESSAGES);
  return (
    <Page title={useTranslation(LIVE_ENTRY).title} section="play" place={PLACES.live}>
      {liveServer.isAnswering.value ? (
        <>
          <CodeForm />
          <UnfinishedGames />
          <NewGameForm />
        </>
      ) : (
        <p class="problem" role="alert">
          {liveServer.isExpected ? problems["no-answer"] : problems["no-server"]}
        </p>
      )}
    </Page>
  );
}
