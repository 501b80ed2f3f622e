import type * as en from "./en";

export const players: typeof en.players = {
  title: "Quem está a jogar",
  note: "Cada nome guarda os seus jogos e o seu progresso.",
  name: "Um nome novo",
  remove: (name) => `Remover ${name}`,
  confirm: (name) => `Remover ${name}, com todos os seus jogos e progresso?`,
  keep: "Guardar o meu progresso com um nome",
  whoseProgress: "Alguém tem jogado aqui sem nome. Esses jogos e esse progresso são teus?",
  mine: "Sim, são meus",
  notMine: "Não, começar do zero",
  card: "O meu cartão",
  cardNote: "Abre-o noutro aparelho, e os trabalhos que lá fizeres são entregues como teus. É só para ti.",
  cardOpened: (name) =>
    `Este cartão é de ${name}. Com ele, o que jogares e entregares neste aparelho fica teu.`,
  iAm: (name) => `Sou ${name}`,
  welcome: (name) => `Olá, ${name}! Este aparelho já te conhece.`,
  taken: (name) => `Já há aqui alguém que se chama ${name}. Junta um apelido ou uma inicial.`,
  confirmPupil: (name) => `Remover ${name} deste dispositivo? O que já chegou à turma fica lá.`,
  whoAreYou: "Quem és tu?",
  tapName: "Toca no teu nome",
  areYou: (name) => `És ${name}?`,
  joining: "A ligar…",
  nameTaken: "Alguém acabou de escolher esse nome. Se é o teu, avisa o professor.",
  takenNote: "Um nome com visto já está a ser usado. Se é o teu, avisa o professor.",
};
