import type * as en from "./en";

export const live: typeof en.live = {
  code: {
    label: "Tens um código?",
    open: "Entrar",
    length: "Um código tem seis letras ou algarismos.",
  },
  name: {
    optional: "Se quiseres",
  },
  lobby: {
    create: "Convida alguém",
    getCode: "Obter um código",
    unfinished: "Por acabar",
    waiting: "À espera de rival",
  },
  invitation: {
    title: "Convida alguém",
    how: "A outra pessoa abre a ligação, ou escreve este código em «Em direto».",
    waiting: "O jogo começa quando ela entrar.",
    cancel: "Cancelar o convite",
  },
  join: {
    invitedBy: (name) => `${name} convida-te para jogar`,
    invited: "Tens um convite para jogar",
    who: "Quem és tu?",
    clock: (time) => `${time} para cada um`,
    noClock: "Sem relógio",
    youStart: "Começas tu",
    rivalStarts: "Começa o teu rival",
    play: "Jogar",
    iAm: (name) => `Sou ${name}`,
    isHere: (name) => `${name} já entrou`,
    watch: "Só assistir",
  },
  board: {
    lowTime: "Resta-te pouco tempo.",
    spectators: "Quem tiver o código pode assistir",
    resign: "Desistir",
    confirm: "Desistir e perder este jogo?",
    keepPlaying: "Continuar a jogar",
    rematch: "Desforra",
    accept: "Aceitar",
    watchRematch: "Ver a desforra",
    another: "Outro jogo",
  },
  status: {
    connecting: "A ligar…",
    reconnecting: "A religar…",
    sending: "A enviar…",
    watching: "Estás a assistir a este jogo.",
    rival: "O teu rival",
    absent: (name) => `${name} ainda não entrou.`,
    away: (name) => `${name} está a religar-se.`,
    resigned: (name) => `${name} desistiu.`,
    time: (name) => `${name} ficou sem tempo.`,
    you: {
      resigned: "Desististe.",
      time: "Ficaste sem tempo.",
    },
    rematchOffered: (name) => `${name} quer a desforra.`,
  },
  problems: {
    "no-server":
      "Para jogar em direto é preciso um servidor, e esta cópia do Sinapsis não o tem. Abre o endereço que o professor ou o clube te deu.",
    "no-answer": "O servidor não responde. Verifica a ligação.",
    "unknown-game":
      "Nenhum jogo tem esse código. Confirma-o letra a letra. Os jogos são apagados ao fim de 30 dias.",
    full: "Outra pessoa ocupou esse lugar.",
    "game-over": "Esse jogo já acabou.",
    "slow-down": "Houve demasiadas tentativas a partir desta rede. Espera um pouco.",
    busy: "O servidor não consegue fazer isso agora. Tenta daqui a pouco.",
  },
};
