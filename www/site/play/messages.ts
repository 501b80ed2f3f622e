import type { Translations } from "../site";

const en = {
  title: "Play",
  offer: "New here? Learn to play",
  shortOffer: "Learn to play",
  send: "Send your move",
  hidden: "Some aids are hidden",
  showAids: "Show aids",
  championship: ["Championship practice", "Faísca as at a table: no marks, undo or hints."] as [
    title: string,
    description: string,
  ],
  sendLast: "Send your last move",
  sendAgain: "Send it again",
  invite: "Send the invitation",
  sent: "My rival has it",
};

const es: typeof en = {
  title: "Jugar",
  offer: "¿Primera vez? Aprende a jugar",
  shortOffer: "Aprende a jugar",
  send: "Enviar tu jugada",
  hidden: "Hay ayudas ocultas",
  showAids: "Mostrar ayudas",
  championship: ["Práctica de campeonato", "Faísca como en la mesa: sin marcas, pistas ni vuelta atrás."],
  sendLast: "Enviar tu última jugada",
  sendAgain: "Volver a enviar",
  invite: "Enviar la invitación",
  sent: "Mi rival ya lo tiene",
};

const pt: typeof en = {
  title: "Jogar",
  offer: "Primeira vez? Aprende a jogar",
  shortOffer: "Aprende a jogar",
  send: "Enviar a tua jogada",
  hidden: "Há ajudas escondidas",
  showAids: "Mostrar ajudas",
  championship: ["Treino para o campeonato", "Faísca como à mesa: sem marcas, dicas nem voltar atrás."],
  sendLast: "Enviar a tua última jogada",
  sendAgain: "Enviar outra vez",
  invite: "Enviar o convite",
  sent: "O meu rival já a tem",
};

const fr: typeof en = {
  title: "Jouer",
  offer: "Première fois ? Apprends à jouer",
  shortOffer: "Apprends à jouer",
  send: "Envoyer ton coup",
  hidden: "Des aides sont masquées",
  showAids: "Afficher les aides",
  championship: ["Entraînement au championnat", "Faísca comme sur table : sans repères, indices ni retour."],
  sendLast: "Envoyer ton dernier coup",
  sendAgain: "Renvoyer le lien",
  invite: "Envoyer l’invitation",
  sent: "Mon adversaire l’a reçu",
};

export const PLAY_MESSAGES: Translations<typeof en> = { es, en, pt, fr };
