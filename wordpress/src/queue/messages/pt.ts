import { pluralIn } from "../../../../www/messages/plural";
import type * as en from "./en";

const plural = pluralIn("pt-PT");

export const queue: typeof en.queue = {
  introduction:
    "Agenda aqui os teus desafios e põe o bloco «Sinapsis: Desafio semanal» numa página, uma só vez. Cada desafio abre na primeira data, e a solução aparece na segunda.",
  add: "Adicionar desafios",
  firstOpens: "O primeiro abre a",
  found: "Escolhidos para ti",
  grade: "Dificuldade",
  weeks: "Semanas",
  foundNote: "Cada um tem uma só jogada vencedora, e nenhum se repete.",
  find: "Procurar e agendar",
  own: "Os teus",
  source: "Ligação, estudo ou jogadas",
  ownNote:
    "Cola um desafio ou uma série inteira do site do Sinapsis. Os teus comentários aparecem com a solução.",
  queueOwn: "Verificar e agendar",
  working: (number, total) => `A resolver ${number} de ${total}…`,
  added: (count, day) =>
    plural(count, {
      one: `Um desafio agendado para ${day}.`,
      other: `${count} desafios agendados a partir de ${day}.`,
    }),
  nothingNew: "Já os tens todos. Escolhe outra dificuldade ou cola outro desafio.",
  isOver:
    "Esse jogo já acabou. No editor, marca com ! a jogada que é preciso encontrar e volta a colar a ligação.",
  known: "Esse problema já está agendado ou publicado.",
  tooMany: (limit) => `Adiciona até ${limit} desafios de cada vez.`,
  queue: "Agendados",
  emptyQueue: "Não há nenhum desafio aberto nem à espera.",
  past: (count) => `Desafios anteriores (${count})`,
  more: "Mostrar mais",
  open: "Aberto",
  untitled: "Sem título",
  earlier: "Antecipar",
  postpone: "Saltar uma semana",
  remove: "Remover",
  removeAll: "Retirar de todas as semanas",
  removeProblem: "Remover desafio",
  removed: "Desafio removido.",
  saved: "Guardado.",
  undo: "Desfazer",
  solution: "Solução",
  dates: "Datas",
  opens: "Abre a",
  reveals: "Solução a",
  save: "Guardar",
  answers: "Respostas",
  noAnswers: "Ninguém respondeu.",
  right: (move) => `${move}, certa`,
  wrong: (move) => `${move}, errada`,
  countsAs: (name) => `conta como ${name}`,
  join: (name) => `É a mesma pessoa que ${name}`,
  separate: "É outra pessoa",
  removeAnswer: (name) => `Remover a resposta de ${name}`,
  answerRemoved: (name) => `A resposta de ${name} foi removida.`,
  allRemoved: (name) => `Foram retiradas todas as respostas de ${name}.`,
  refusals: {
    gone: "Esse desafio foi apagado. Recarrega a página.",
    "bad-dates": "A solução tem de sair depois do dia em que o desafio abre.",
    "not-saved": "Não foi possível fazer isso.",
  },
};
