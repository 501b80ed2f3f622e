// Lists of names as people type them and as schools' spreadsheets save them.

import assert from "node:assert/strict";
import { test } from "vitest";
import { readNameList, writeNameList } from "../../www/site/model/rosters/name-list.ts";

const THREE = "Ana Silva\nJoão Núñez\nInês d’Ávila";
const SPELLINGS = {
  "blank lines and spaces": "\n Ana  Silva \r\n\r\nJoão Núñez\rInês d’Ávila\n",
  "one line": "Ana Silva, João Núñez, Inês d’Ávila",
  "a numbered list": "1. Ana Silva\n2) João Núñez\n3 - Inês d’Ávila",
  bullets: "• Ana Silva\n• João Núñez\n• Inês d’Ávila",
  "a title, a heading and numbers":
    "Turma 5ºA;;\n;;\nNº;Nome do aluno;Idade\n1;Ana Silva;10\n2;João Núñez;11\n3;Inês d’Ávila;10\n;;\nTotal;3;",
  "numbers and no heading": "Lista de 2027;\n1;Ana Silva\n2;João Núñez\n3;Inês d’Ávila",
  "surnames first": "Apellidos;Nombre;Correo\nSilva;Ana;a@x.es\nNúñez;João;j@x.es\nd’Ávila;Inês;i@x.es",
  "French headings": "Nom\tPrénom\nSilva\tAna\nNúñez\tJoão\nd’Ávila\tInês",
  "quoted cells": '\ufeffsep=,\r\n"No","Name"\r\n"1","Ana Silva"\r\n"2","João Núñez"\r\n"3","Inês d’Ávila"',
  "a heading alone": `Nome\n${THREE}`,
  "decomposed accents": THREE.normalize("NFD"),
};

for (const [kind, text] of Object.entries(SPELLINGS))
  test(`a list with ${kind}`, () => assert.equal(writeNameList(readNameList(text)), THREE));

test("a school comes from its column or from brackets", () => {
  const members = [
    { name: "Ana", group: "Norte" },
    { name: "Rui", group: "Escola do Sul" },
  ];
  assert.deepEqual(readNameList("Nome;Escola\nAna;Norte\nRui;Escola do Sul"), members);
  assert.deepEqual(readNameList(writeNameList(members)), members);
});

test("namesakes, a formula and markup are names like any other", () => {
  const text = "Ana\nAna\n=1+1\n<b>Rui</b>\n李明";
  assert.equal(writeNameList(readNameList(text)), text);
});

test("500 names are read, and one more is refused", () => {
  const names = (count) => Array.from({ length: count }, (_, i) => `Child ${i}`).join("\n");
  assert.equal(readNameList(names(500)).length, 500);
  assert.deepEqual(readNameList(names(501)), { error: "too-many" });
  assert.equal(readNameList("a".repeat(81)).error, "too-long");
});
