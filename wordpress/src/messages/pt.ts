import type * as en from "./en";

export const php: typeof en.php = {
  description:
    "Jogos, desafios e jogos comentados de Sinapsis e Faísca, e um desafio semanal com classificação.",
  settingsNote:
    "Todos os tabuleiros do site seguem estas definições. A cor que deixares em branco vem do tema.",
  likeTheme: "Como o tema",
  likePage: "Como a página",
  light: "Claras",
  dark: "Escuras",
  deviceFont: "O do dispositivo",
  language: "Idioma",
  colours: "Cores",
  font: "Tipo de letra",
  width: "Largura máxima",
  accent: "Casa a jogar",
  first: "Jogador 1",
  second: "Jogador 2",
  board: "Moldura",
  cell: "Casas",
  inFeed: "Ver o tabuleiro no site",
  noScript: "O desafio semanal precisa de JavaScript.",
  problems: "Desafios semanais",
  privacy:
    "Quando respondes ao desafio semanal, guardamos o nome que indicas, a tua jogada e a respetiva hora, e o teu e-mail se o deres ou tiveres sessão iniciada. O teu nome é publicado se acertares. Um cookie, que dura um ano, e o armazenamento do navegador permitem-te mudar a resposta. Um resumo cifrado do teu endereço IP limita as respostas durante dez minutos. Nada é enviado para outro site.",
  answers: "Respostas ao desafio semanal",
  name: "Nome",
  problem: "Desafio",
  answer: "Resposta",
  sent: "Enviada",
};
