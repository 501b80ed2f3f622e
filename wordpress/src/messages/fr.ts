import type * as en from "./en";

export const php: typeof en.php = {
  description:
    "Jeux, problèmes et parties commentées de Sinapsis et de Faísca, et un problème de la semaine avec classement.",
  settingsNote: "Tous les plateaux du site suivent ces réglages. Une couleur laissée vide vient du thème.",
  likeTheme: "Comme le thème",
  likePage: "Comme la page",
  light: "Claires",
  dark: "Sombres",
  deviceFont: "Celle de l’appareil",
  language: "Langue",
  colours: "Couleurs",
  font: "Police",
  width: "Largeur maximale",
  accent: "Case à jouer",
  first: "Joueur 1",
  second: "Joueur 2",
  board: "Cadre",
  cell: "Cases",
  inFeed: "Voir le plateau sur le site",
  noScript: "Le problème de la semaine a besoin de JavaScript.",
  problems: "Problèmes de la semaine",
  privacy:
    "Quand tu réponds au problème de la semaine, nous gardons le nom que tu donnes, ton coup et son heure, et ton adresse e-mail si tu la donnes ou si ta session est ouverte. Ton nom est publié si tu trouves. Un cookie, gardé un an, et le stockage de ton navigateur te permettent de changer ta réponse. Une empreinte de ton adresse IP limite les réponses pendant dix minutes. Rien n’est envoyé à un autre site.",
  answers: "Réponses au problème de la semaine",
  name: "Nom",
  problem: "Problème",
  answer: "Réponse",
  sent: "Envoyée",
};
