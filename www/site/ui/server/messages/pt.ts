import type * as en from "./en";

export const server: typeof en.server = {
  code: {
    label: "Tens um código?",
    open: "Entrar",
    length: "Um código tem seis ou oito letras ou algarismos.",
  },
  problems: {
    "no-server":
      "Isto precisa de um servidor, e esta cópia do Sinapsis não tem. Abre o endereço que o teu professor ou clube te deu.",
    "no-answer": "O servidor não responde. Verifica a ligação.",
    "unknown-game":
      "Nenhum jogo tem esse código. Confirma-o letra a letra. Os jogos são apagados ao fim de 30 dias.",
    full: "Outra pessoa ocupou esse lugar.",
    "game-over": "Esse jogo já acabou.",
    "slow-down": "Houve demasiadas tentativas a partir desta rede. Espera um pouco.",
    busy: "O servidor não consegue fazer isso agora. Tenta daqui a pouco.",
    begun: "Esse jogo já começou.",
    paused: "O jogo está em pausa.",
    "unknown-class": "Nenhuma turma ou torneio tem esse código. Confirma-o letra a letra.",
    closed: "As entradas estão fechadas. Pede ao teu professor que as abra, ou usa o teu cartão.",
  },
  join: {
    title: "Entrar numa turma",
    description: "Com o código que o teu professor mostra.",
  },
  where: (address) => `Lê o quadrado, ou abre ${address}, escolhe «Em direto» e escreve:`,
  qr: "Código QR para entrar",
  network: "Endereço deste computador na rede dos alunos",
};
