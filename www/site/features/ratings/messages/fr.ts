import type * as en from "./en";

export const page: typeof en.page = {
  title: "Mes cotes",
  description: "Ta force de jeu, et comment elle a grandi.",
  raise: { game: "Choisis un adversaire", puzzle: "Résous des problèmes" },
  scale:
    "Tout le monde commence à 500. Battre un adversaire plus fort rapporte plus de points. Seul le premier essai d’un problème compte. L’échelle est propre à ce jeu, et n’est pas celle des échecs.",
};
