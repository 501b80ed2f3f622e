import type * as en from "./en";

export const ladder: typeof en.ladder = {
  title: "Adversários",
  description: "Sobe do Pintainho até ao Oráculo.",
  next: "O teu próximo adversário",
  play: "Começar o jogo",
  rule: "Ganha sem desfazer nem pedir dicas para subires. Podes escolher qualquer um.",
  top: "Venceste o Oráculo. Não há ninguém mais forte!",
  beaten: "Vencido",
  score: (won, lost) => `Vitórias: ${won} · Derrotas: ${lost}`,
  rating: (value) => `A tua pontuação: ${value}`,
  seeGraph: "Vê como tem mudado.",
};
