import type * as en from "./en";

export const players: typeof en.players = {
  title: "Qui joue",
  note: "Chaque nom garde ses parties et sa progression.",
  name: "Un nouveau nom",
  remove: (name) => `Retirer ${name}`,
  confirm: (name) => `Retirer ${name}, avec toutes ses parties et sa progression ?`,
  keep: "Garder ma progression sous un nom",
  whoseProgress: "Quelqu’un a joué ici sans nom. Ces parties et cette progression sont-elles à toi ?",
  mine: "Oui, elles sont à moi",
  notMine: "Non, repartir de zéro",
  card: "Ma carte",
  cardNote:
    "Ouvre-la sur un autre appareil, et tes devoirs y seront rendus à ton nom. Elle n’est que pour toi.",
  cardOpened: (name) =>
    `Cette carte est pour ${name}. Avec elle, ce que tu joues et rends sur cet appareil est à toi.`,
  iAm: (name) => `Je suis ${name}`,
  welcome: (name) => `Bonjour, ${name} ! Cet appareil te connaît maintenant.`,
  taken: (name) => `Quelqu’un s’appelle déjà ${name} ici. Ajoute un nom de famille ou une initiale.`,
  confirmPupil: (name) => `Retirer ${name} de cet appareil ? Ce qui est arrivé à la classe y reste.`,
  whoAreYou: "Qui es-tu ?",
  tapName: "Touche ton nom",
  areYou: (name) => `Es-tu ${name} ?`,
  joining: "Connexion…",
  nameTaken: "Quelqu’un vient de prendre ce nom. Si c’est le tien, préviens ton professeur.",
  takenNote: "Un nom coché est déjà pris. Si c’est le tien, préviens ton professeur.",
};
