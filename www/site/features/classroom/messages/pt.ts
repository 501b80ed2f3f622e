import type * as en from "./en";

export const classroom: typeof en.classroom = {
  title: "O Sinapsis está a funcionar",
  invitation: "Em cada tablet, lê o quadrado ou escreve este endereço:",
  qr: "Código QR do endereço deste computador",
  waiting: "Ainda não se ligou nenhum outro aparelho.",
  reached: "Funciona: já se ligou outro aparelho.",
  noNetwork:
    "Este computador não está em nenhuma rede, por isso os tablets não chegam a ele. Liga-o ao mesmo Wi-Fi que os tablets, ou ao hotspot de um telemóvel. O endereço aparece logo aqui. Não é preciso internet.",
  takenPort: (port) =>
    `Outro programa está a usar o endereço do costume (porta ${port}), por isso o de hoje é diferente. Os navegadores guardam o trabalho por endereço: o teu e o dos alunos vão parecer em falta, mas não se perderam. Para os recuperar, reinicia este computador e abre primeiro o Sinapsis.`,
  keepPort: "Usar sempre o endereço de hoje",
  newHost: (earlier) =>
    `Este computador tem um endereço novo na rede: antes era ${earlier}. Se a tua turma está no servidor, imprime outra vez os cartões: com eles os alunos recuperam o trabalho. Para que não mude, pede a quem gere a rede que o reserve para este computador.`,
  help: {
    title: "Se um tablet não se ligar",
    steps: [
      "Se este computador perguntar se o Sinapsis pode usar a rede, permite, em redes privadas e públicas. A pergunta pode estar atrás desta janela.",
      "Se foi recusado, permite o Sinapsis nas definições da firewall. No Windows, procura «Permitir uma aplicação através da Firewall do Windows». Pode ser preciso um administrador.",
      "Põe o tablet no mesmo Wi-Fi que este computador, e desliga qualquer VPN.",
      "O Wi-Fi de convidados costuma isolar os aparelhos. Usa o hotspot de um telemóvel, ou um router teu.",
    ],
  },
  stop: {
    title: "No fim da aula",
    how: "Fechar esta página não para o Sinapsis, e abrir outra vez o programa volta a mostrá-la. Não deixes o computador entrar em suspensão enquanto jogam.",
    folder: "Os jogos e as turmas ficam guardados nesta pasta:",
    button: "Parar o Sinapsis",
    question: "Parar o Sinapsis para todos? Os jogos e as turmas ficam guardados.",
  },
  stopped: {
    title: "O Sinapsis parou",
    text: "Os jogos e as turmas ficam guardados. Para continuar, faz outra vez duplo clique no programa Sinapsis.",
  },
  elsewhere: {
    title: "Esta página é para o computador do professor",
    text: "Abre-se lá sozinha, quando se inicia o programa Sinapsis.",
    play: "Jogar",
  },
};
