import type * as en from "./en";

export const set: typeof en.set = {
  title: "Problèmes",
  list: "Tout voir",
  handIn: "Rendre",
  askName: "Écris ton nom, pour que ton professeur sache à qui est ce travail.",
  done: (name, n, total) => `${name} : ${n} sur ${total}.`,
  send: "Envoie ce lien à ton professeur, ou montre-lui le code.",
  unfinished: "Tu peux continuer, et rendre de nouveau plus tard.",
  notMe: (name) => `Je ne suis pas ${name}`,
  areYou: (name) => `Es-tu ${name} ?`,
  myWork: "C’est mon travail",
  whose: "À qui est ce travail ?",
  someoneElse: "Tu es quelqu’un d’autre ? Écris ton nom.",
  moveAnswers: (name) =>
    `As-tu fait certains de ces problèmes sous le nom ${name} ? Coche-les, puis choisis ton nom.`,
  elsewhere: "Continuer ailleurs",
  elsewhereNote:
    "Ouvre ce lien sur ton autre appareil, et ton travail te suivra. Il n’est que pour toi : ne l’envoie pas à la classe.",
  openTheSet: "Tes réponses sont maintenant sur cet appareil. Ouvre le lien de ton professeur, et continue.",
  give: "La donner à ma classe",
  homework: "Devoirs",
  count: (done, total) => `${done} sur ${total}`,
  partDone: "Terminé !",
  chapterNote: "Fais tous ses exercices.",
  winNote: "Sans indices et sans annuler.",
  delivered: "Ton professeur reçoit ton travail au fur et à mesure. Il n’y a rien à envoyer.",
  goesByItself: "Ton travail part tout seul chez ton professeur dès qu’il y a une connexion.",
  byLink: "Rendre par un lien",
  tournament: "Ton tournoi est en cours",
  enter: "Jouer",
  joinAgain: "Rejoins à nouveau ta classe",
};
