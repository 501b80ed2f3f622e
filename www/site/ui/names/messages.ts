import type { Translations } from "../../site";

const en = {
  guest: "Guest",
  yourName: "Your name",
  blank: "Write a name with at least one letter or number.",
  likeGuest: "That is what we call someone with no name. Choose another.",
  sameName: (name: string): string => `${name} already plays here. Is that you?`,
  thatIsMe: "Yes, that is me",
  someoneElse: "No, I am someone else",
};

const es: typeof en = {
  guest: "Sin nombre",
  yourName: "Tu nombre",
  blank: "Escribe un nombre con al menos una letra o un número.",
  likeGuest: "Así se llama a quien juega sin nombre. Elige otro.",
  sameName: (name) => `Aquí ya juega ${name}. ¿Eres tú?`,
  thatIsMe: "Sí, soy yo",
  someoneElse: "No, soy otra persona",
};

const pt: typeof en = {
  guest: "Sem nome",
  yourName: "O teu nome",
  blank: "Escreve um nome com pelo menos uma letra ou um número.",
  likeGuest: "É assim que se chama quem joga sem nome. Escolhe outro.",
  sameName: (name) => `Já joga aqui alguém com o nome ${name}. És tu?`,
  thatIsMe: "Sim, sou eu",
  someoneElse: "Não, sou outra pessoa",
};

const fr: typeof en = {
  guest: "Sans nom",
  yourName: "Ton nom",
  blank: "Écris un nom avec au moins une lettre ou un chiffre.",
  likeGuest: "C’est ainsi qu’on appelle qui joue sans nom. Choisis-en un autre.",
  sameName: (name) => `${name} joue déjà ici. Est-ce toi ?`,
  thatIsMe: "Oui, c’est moi",
  someoneElse: "Non, je suis quelqu’un d’autre",
};

export const NAME_MESSAGES: Translations<typeof en> = { es, en, pt, fr };
