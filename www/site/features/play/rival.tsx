/** The character who is playing, under the board. It leads to all the others. */
import type { JSX } from "preact";
import type { GameState } from "../../../play/game-state";
import type { Character } from "../../model/ladder/characters";
import { toFragment } from "../../model/links/routes";
import { Face } from "../../ui/characters/faces";
import { CHARACTER_MESSAGES } from "../../ui/characters/messages";
import { useTranslation } from "../../ui/site";
import { PLAY_MESSAGES } from "./messages";

/** After so many tiles its greeting gives way to how it plays. */
const GREETING_TILES = 4;

export function Rival({ character: { id }, game }: { character: Character; game: GameState }): JSX.Element {
  const { name, greeting, description } = useTranslation(CHARACTER_MESSAGES)[id];
  const { opponents } = useTranslation(PLAY_MESSAGES);
  return (
    <a class="rival" href={toFragment({ page: "ladder" })} title={opponents}>
      <Face id={id} />
      <span>
        <span>
          <b>{name}</b>{" "}
          {game.position.moves.length <= GREETING_TILES ? <q>{greeting}</q> : `· ${description}`}
        </span>
      </span>
      <span class="spoken"> {opponents}</span>
    </a>
  );
}
