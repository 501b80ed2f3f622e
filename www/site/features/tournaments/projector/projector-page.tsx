/** The window for the room. It has no controls of its own, and follows the desk through storage. */

import type { JSX } from "preact";
import type { ProjectorState } from "../../../model/tournaments/kinds";
import { clockText } from "../../../ui/clock-text";
import { Icon } from "../../../ui/icon";
import { Page } from "../../../ui/page";
import { useJoining } from "../../../ui/server/join-code";
import { useTranslation } from "../../../ui/site";
import { useStyles } from "../../../ui/use-styles";
import type { DeskProps } from "../desk-props";
import { DESK_MESSAGES, progressOf } from "../messages";
import css from "./projector.css?inline";
import { ByName, ByTable, Podium, Ranking } from "./screens";
import { useSecondsLeft } from "./timer";

const SCREENS = { names: ByName, tables: ByTable, standings: Ranking, podium: Podium };

function Timer({ timer }: { timer: ProjectorState }): JSX.Element | null {
  const seconds = useSecondsLeft(timer);
  const { timeUp } = useTranslation(DESK_MESSAGES).projector;
  if (!timer.end && timer.left == null) return null;
  return (
    <p class="timer" role="timer" data-over={seconds === 0 || undefined}>
      {seconds === 0 ? timeUp : clockText(seconds)}
    </p>
  );
}

export function ProjectorPage(props: DeskProps): JSX.Element {
  useStyles(css);
  const texts = useTranslation(DESK_MESSAGES);
  const { desk, state, round } = props;
  const { projection } = desk;
  const { screen = "names" } = projection;
  const [title, Screen] = [state.title || texts.untitled, SCREENS[screen]];
  const isRound = round >= 0 && (screen === "names" || screen === "tables");
  const view = isRound && state.live?.round === round ? props.link?.view.value : null;
  const joining = useJoining(view?.code ?? "");
  return (
    <Page title={title} section="more" layout="stage">
      <div class="projector">
        <div class="heading">
          <h2>{isRound ? texts.rounds.name(round + 1, state.plannedRounds) : progressOf(state, texts)}</h2>
          {view?.isJoining ? (
            <>
              <p class="where">{joining.where}</p>
              <b class="game-code">{joining.code}</b>
              {joining.qr}
            </>
          ) : (
            <p>{title}</p>
          )}
          {!state.isFinished && <Timer timer={projection} />}
          {document.fullscreenEnabled && (
            <button
              type="button"
              class="quiet"
              aria-label={texts.projector.fullScreen}
              onClick={() => void document.documentElement.requestFullscreen()}
            >
              <Icon name="fullScreen" />
            </button>
          )}
        </div>
        <Screen {...props} />
      </div>
    </Page>
  );
}
