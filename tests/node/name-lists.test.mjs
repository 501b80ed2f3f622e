// Lists of names as people type them and as schools' spreadsheets save them.
import assert from "node:assert/strict";
import { test } from "vitest";
import { listClasses, listPupils } from "../../www/site/model/rosters/classes.ts";
import { readNameList, writeNameList } from "../../www/site/model/rosters/name-list.ts";
import { chosenMembers, guessChoice, parseTable } from "../../www/site/model/rosters/name-table.ts";
import { updateClasses } from "../../www/site/model/rosters/update-class.ts";
import { openStore } from "./support/storage.mjs";

const THREE = "Ana Silva\nJoão Núñez\nInês d’Ávila";
const readTable = (text) => chosenMembers(parseTable(text), guessChoice(parseTable(text)));
/** Each child's line, where G is the given name, F the family name and N the number. */
const table = (heading, line) =>
  [
    heading,
    ...THREE.split("\n").map((name, i) =>
      line.replace(/[GFN]\b/g, (part) => ({ G: name.split(" ")[0], F: name.split(" ")[1], N: i + 1 })[part]),
    ),
  ].join("\n");

const TYPED = {
  "blank lines and spaces": "\n Ana  Silva \r\n\r\nJoão Núñez\rInês d’Ávila\n",
  "a numbered list": "1. Ana Silva\n2) João Núñez\n3 - Inês d’Ávila",
  bullets: "• Ana Silva\n• João Núñez\n• Inês d’Ávila",
  "decomposed accents": THREE.normalize("NFD"),
};
const TABLES = {
  ...TYPED,
  "one line": "Ana Silva, João Núñez, Inês d’Ávila",
  "a title, a heading and numbers": `${table("Turma 5ºA;;\n;;\nNº;Nome do aluno;Idade", "N;G F;10")}\n;;\nTotal;3;`,
  "numbers and no heading": table("Lista de 2027;", "N;G F"),
  "surnames first": table("Apellidos;Nombre;Correo", "F;G;N@x.es"),
  "French headings": table("Nom\tPrénom", "F\tG"),
  "quoted cells": table('\ufeffsep=,\r\n"No","Name"', '"N","G F"'),
  "a heading alone": `Nome\n${THREE}`,
  "a guardian before the child": table("Nome do encarregado;Nome do educando", "Paula F;G F"),
  "a guardian and no heading": table("", "G F;Paula F"),
  "qualified headings": table("Nom de l’élève;Nom d'usage;Prénom 1;Adresse", "F;Other;G;N rue Neuve"),
  "a system's field names": table("userName,firstName,last_name [Required],address", "uN,G,F,Rua Nova"),
  "surnames in brackets": table("Nombre,Apellido(s),Grupos", "G,F,5A"),
  "a class in the first column": table("Turma\tNome", "Turma A\tG F"),
  "one heading for both names": table("Nº;Nombre y apellidos;Tutor", "N;G F;Paula F"),
  "two columns and no heading": table("", "G\tF"),
  "a title and no heading": table("Spring report", "G\tF"),
};

for (const [kind, text] of Object.entries(TYPED))
  test(`a typed list with ${kind}`, () => assert.equal(writeNameList(readNameList(text)), THREE));
for (const [kind, text] of Object.entries(TABLES))
  test(`a table with ${kind}`, () => assert.equal(writeNameList(readTable(text)), THREE));

test("a line that is typed is a name, whatever it looks like", () => {
  const text = "Escolà Puig Marta\nLista Pérez Juan\nSilva, Ana\nNome\nAna\nAna\n=1+1\n<b>Rui</b>\n李明";
  assert.equal(writeNameList(readNameList(text)), text);
  assert.equal(writeNameList(readTable("Julia\tChild\nTom\tBrown")), "Julia Child\nTom Brown");
});

test("a school comes from its column or from brackets", () => {
  const text = "Ana (Norte)\nRui (Escola do Sul)";
  assert.equal(writeNameList(readTable("Nome;Escola\nAna;Norte\nRui;Escola do Sul")), text);
  assert.deepEqual(readNameList(text)[1], { name: "Rui", group: "Escola do Sul" });
});

test("500 names are read, and one more is refused", () => {
  const names = (count) => Array.from({ length: count }, (_, i) => `Child ${i}`).join("\n");
  assert.equal(readNameList(names(500)).length, 500);
  assert.deepEqual(readNameList(names(501)), { error: "too-many" });
  assert.equal(readNameList("a".repeat(81)).error, "too-long");
});

test("a column of classes makes several, and a newer list updates them and keeps each pupil's id", () => {
  const { database } = openStore();
  const take = (text) => updateClasses(database, "first", readTable(`Turma;Nome;Morada\n${text}`));
  take("5A;Ana Silva;Rua Nova\n5A;Rui Costa;\n5B;Eva Dias;");
  const before = listPupils(database, "first");
  const [{ added, renamed, missing }] = take("5A;Ana Sofia Silva;\n5A;Leo Lopes;\n5B;Eva Dias;");
  assert.deepEqual([added, renamed, missing], [1, [["Ana Silva", "Ana Sofia Silva"]], [before[1]]]);
  assert.equal(listPupils(database, "first")[0].id, before[0].id);
  assert.deepEqual(
    listClasses(database).map(({ id, title }) => [title, listPupils(database, id).length]),
    [
      ["5A", 3],
      ["5B", 1],
    ],
  );
  assert.doesNotMatch(JSON.stringify(database.entries.all()), /Rua Nova/);
});
