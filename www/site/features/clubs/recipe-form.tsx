/** The two questions that the page opens with, and the few fields that the chosen recipe needs. */
import type { ComponentChildren, JSX } from "preact";
import { Choices } from "../../ui/fields";
import { Icon, type IconName } from "../../ui/icon";
import { useTranslation } from "../../ui/site";
import { CollectionField } from "./collection-field";
import { attributeOf, type Design, type ParsedMoves, withAttribute } from "./design";
import { CLUB_MESSAGES } from "./messages";
import { DESTINATIONS, destinationOf, RECIPES, type Recipe, recipeOf, withRecipe } from "./recipes";

const ICONS: Record<Recipe, IconName> = { game: "play", weekly: "puzzles", article: "edit" };

interface RecipeFormProps {
  design: Design;
  parsed: ParsedMoves;
  onChange(design: Design): void;
  /** The section for the moves, if the recipe needs them. */
  children: ComponentChildren;
}

export function RecipeForm({ design, parsed, onChange, children }: RecipeFormProps): JSX.Element {
  const texts = useTranslation(CLUB_MESSAGES);
  const [chosen, place] = [recipeOf(design), destinationOf(design)];
  // In WordPress the plug-in keeps the problems.
  const hasFields = chosen !== "weekly" || place !== "wordpress";
  return (
    <div class="form design">
      <fieldset class="list">
        <legend>{texts.recipe}</legend>
        {RECIPES.map((recipe) => (
          <label class="card row recipe" key={recipe}>
            <Icon name={ICONS[recipe]} />
            <span class="grow">
              <b>{texts.recipes[recipe][0]}</b> <span class="note">{texts.recipes[recipe][1]}</span>
            </span>
            <input
              type="radio"
              name="recipe"
              checked={recipe === chosen}
              onChange={() => onChange(withRecipe(design, recipe, parsed))}
            />
          </label>
        ))}
      </fieldset>
      <Choices
        label={texts.place}
        options={DESTINATIONS.map((one) => [one, texts.places[one]])}
        value={place ?? ""}
        onChange={(one) => onChange(withAttribute(design, "place", one))}
      />
      {hasFields && children}
      {hasFields && attributeOf(design, "mode") === "puzzle" && (
        <CollectionField
          rules={parsed.tree.line.rules}
          takesOne={chosen === "weekly"}
          value={attributeOf(design, "puzzle")}
          onChange={(ids) =>
            onChange({ ...withAttribute(design, "puzzle", ids), ...(chosen === "weekly" && { moves: "" }) })
          }
        />
      )}
      {hasFields && chosen === "weekly" && (
        <div class="field">
          <label for="reveal">{texts.reveal}</label>
          <input
            id="reveal"
            type="date"
            required
            max="9999-12-31"
            value={attributeOf(design, "reveal")}
            onChange={({ currentTarget: { value } }) =>
              value && onChange(withAttribute(design, "reveal", value))
            }
          />
        </div>
      )}
    </div>
  );
}
