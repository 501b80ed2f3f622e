import { pluralIn } from "../../../../www/messages/plural";
import type * as en from "./en";

const plural = pluralIn("pt-PT");

export const weekly: typeof en.weekly = {
  locale: "pt-PT",
  title: "Desafio da semana",
  next: (day) => `O próximo desafio sai a ${day}.`,
  none: "De momento não há nenhum desafio para resolver.",
  name: "O teu nome",
  nameNote: "É publicado se acertares. Pode ser uma alcunha.",
  send: "Enviar resposta",
  notSent: "Ainda não a enviaste. Escreve o teu nome e carrega em Enviar resposta.",
  change: "Enviar a alteração",
  sent: (move, name) => `Recebida: ${move}, de ${name}.`,
  unsent: (move, name) => `Ainda não enviaste a alteração. Temos ${move}, de ${name}.`,
  withdraw: "Retirar a minha resposta",
  withdrawn: "Resposta retirada. Se quiseres que conte, envia-a outra vez.",
  notMe: (name) => `Não sou ${name}`,
  renamed: (name) => `Sou ${name}, com outro nome`,
  somebodyElse: "Sou outra pessoa",
  privacy: "Os teus dados",
  email: "E-mail (opcional)",
  emailNote:
    "Nunca é mostrado. Só serve para pedires ao clube uma cópia das tuas respostas, ou que as apague. Um cookie permite-te mudar a resposta neste dispositivo.",
  retry: "Tentar outra vez",
  refusals: {
    closed: "A tua resposta não contou, porque esse desafio já tinha fechado.",
    "no-move": "Coloca primeiro uma peça no tabuleiro.",
    "bad-name": "Escreve um nome com 40 letras, no máximo.",
    "bad-email": "Isso não é um endereço de e-mail. Corrige-o ou deixa-o em branco.",
    who: "Neste dispositivo já se respondeu com outro nome. Quem és?",
    "too-many": "Chegaram demasiadas respostas daqui. Tenta outra vez daqui a dez minutos.",
    "not-saved": "O site não conseguiu guardar a tua resposta. Tenta outra vez.",
    "no-reply": "O site não respondeu. Verifica a ligação à internet e tenta outra vez.",
  },
  solution: (day) => `A solução de ${day}`,
  archive: "Arquivo",
  keys: (moves) => `${moves.join(" ou ")} ganha.`,
  ownRight: (move) => `Respondeste ${move}. Parabéns!`,
  ownWrong: (move) => `Respondeste ${move}, que perde. Experimenta-a no tabuleiro para veres porquê.`,
  found: (count, total) =>
    count === 0
      ? `Ninguém acertou.`
      : plural(count, { one: `Acertou ${count} de ${total}:`, other: `Acertaram ${count} de ${total}:` }),
  ladder: (month) => `Classificação de ${month}`,
  month: "Mês",
  columns: ["Lugar", "Nome", "Acertos"],
  emptyLadder: "Ninguém tem pontos neste mês.",
};
