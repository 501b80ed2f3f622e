import { pluralIn } from "../../../../messages/plural";
import { MAX_SET_PUZZLES } from "../../../model/homework/kinds";
import type * as en from "./en";

const plural = pluralIn("fr");

export const share: typeof en.share = {
  kind: "Le lien ouvre la partie",
  kinds: { play: "Pour continuer", replay: "Pour la revoir", puzzle: "En problème" },
  link: "Lien",
  copy: "Copier",
  copied: "Copié",
  selected: "Sélectionné",
  send: "Envoyer avec…",
  qr: "Code QR du lien",
  local:
    "Cette copie de Sinapsis n’est pas en ligne. Sur un autre appareil, colle le lien dans « Ouvrir une partie ».",
  record: "Les coups",
  text: "Texte",
  picture: "Image",
  verdicts: {
    win: (plies) =>
      `Le joueur au trait gagne${plies ? ` en ${plural(plies, { one: `${plies} pièce`, other: `${plies} pièces` })}` : ""}.`,
    unique: (move) => `Le premier coup est unique : ${move}.`,
    several: (moves) => `Le premier coup n’est pas unique : ${moves}.`,
    unsure: (move) => `${move} gagne, mais n’est peut-être pas le seul.`,
    loss: "Le joueur au trait perd : ce n’est pas un problème. Ajoute ou retire un coup.",
    unknown: "Cette position est trop longue à résoudre. Ajoute quelques coups.",
  },
  subject: "Que partager",
  subjects: { position: "Cette position", game: "Toute la partie" },
  noQr: "Ce lien est trop long pour un code QR. Copie-le, ou envoie le fichier si une messagerie le coupe.",
  set: {
    sound: (n) => `Le joueur au trait gagne les ${n} problèmes.`,
    unsound: (n, verdict) => `Problème ${n} : ${verdict}`,
  },
};

export const study: typeof en.study = {
  kinds: { replay: "Pour la lire", puzzle: "En problème", diagram: "En diagramme", play: "Pour continuer" },
  asSet: "En série de problèmes",
  opensAt: "Où elle s’ouvre",
  places: { start: "Au début", here: "À cette position" },
  puzzleStart:
    "Un problème commence à une position composée, ou avant le premier coup marqué « ! », ou sinon à la fin.",
  embed: "Page web",
  kind: "Le lien ouvre l’étude",
};

export const faults: typeof en.faults = {
  "link-cut": "Il manque la fin de ce lien : il ne peut pas s’ouvrir. Copie-le en entier, ou redemande-le.",
  "link-damaged": "Une partie de ce lien a été modifiée : il ne peut pas s’ouvrir. Redemande-le.",
  "link-newer":
    "Ce lien vient d’une version plus récente de Sinapsis. Recharge la page, ou ouvre-le sur le site d’où il vient.",
  "link-too-long": "Le texte de ce lien dépasse la limite de 1 Mio : il n’a pas été ouvert.",
  "set-too-long": `Une série compte ${MAX_SET_PUZZLES} problèmes au plus. Coupe-la en deux.`,
};

export const address: typeof en.address = {
  title: "Où mènent les liens",
  question:
    "Cette copie de Sinapsis n’est pas accessible en ligne. À quelle adresse est-elle publiée ? Les liens et les codes y mèneront.",
  label: "Adresse publique",
  refused:
    "Un autre appareil ne peut pas ouvrir cette adresse. Copie-la dans la barre d’adresse du site sur le web.",
  network: (host) => `Seulement sur ce réseau (${host})`,
  computer: "Il n’est pas sur le web",
  askAgain: "Me redemander",
};
