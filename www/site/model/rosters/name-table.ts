/** A school's table of pupils: which columns and rows are likely to hold the names, and the names that a choice gives. */
import Papa from "papaparse";
import { looksBlank, tidyName } from "../people/names";
import { folded } from "../text";
import type { Member } from "./kinds";
import { memberOf } from "./name-list";

export const ROLES = ["name", "surname", "group", "class"] as const;
export type Role = (typeof ROLES)[number] | "";
export type Rows = string[][];

/** What each column holds, and whether each row is a pupil. */
export interface Choice {
  roles: Role[];
  chosen: boolean[];
}

export type ListedMember = Member & { className: string };

/** A heading is known only if all of its words are, so a guardian's name or a user name is none. */
const FILLER =
  /^(d[eoau]?l?s?|l|s|of|the|and|y|e|et|full|completo?|complet|legal|primer[o]?|segundo|[12](er|o)?)$/;
const PERSON =
  /^(alumn[oa]s?|alun[oa]s?|as?|educand[oa]s?|eleves?|students?|pupils?|child(ren)?|learners?|players?|j[ou]gador(es)?|joueurs?|participante?s?|estudi?antes?)$/;
const GIVEN = /^(nomes?|nombres?|names?|prenoms?|first(name)?|given|forenames?|primeiro|proprio)$/;
const FAMILY = /^(noms?|famille|apell?idos?|sobrenome|surnames?|last(name)?|family|ultimo)$/;
const GROUP =
  /^(school|escola|escuela|colegio|centro|ecole|etablissement|club|clube|family|familia|famille)$/;
const CLASS = /^(turmas?|clases?|class(es?)?|curso|grupos?|groupes?|group|division|form|unidad)$/;
/** A number, a date, an address, a year and form such as 5ºA, or a single letter. */
const NOT_A_NAME = /^(\d[\d\s.,:/ºª°)%-]*\p{L}?|\S+@\S+|\p{L})$/u;
/** A heading is looked for in this many rows. */
const MAX_TITLE_ROWS = 30;

const isName = (cell = ""): boolean => !looksBlank(cell) && !NOT_A_NAME.test(cell);
const isMostly = <Item>(items: Item[], test: (item: Item) => boolean): boolean =>
  2 * items.filter(test).length > items.length;

/** Tidy cells, without the rows and columns that are empty. */
export function tidyRows(rows: Rows): Rows {
  const filled = rows.map((row) => row.map(tidyName)).filter((row) => row.some(Boolean));
  const columns = [...new Set(filled.flatMap((row) => [...row.keys()].filter((i) => row[i])))].sort(
    (a, b) => a - b,
  );
  return filled.map((row) => columns.map((i) => row[i] ?? ""));
}

/** A sign separates cells only where many lines have it, since a name may be written "Silva, Ana". */
export function parseTable(text: string): Rows {
  const lines = text
    .replace(/^\ufeff?sep=.\s/, "")
    .split(/[\r\n]+/)
    .filter((line) => line.trim());
  const count = (sign: string): number => lines.filter((line) => line.includes(sign)).length;
  const delimiter =
    ["\t", ";", "|", ","].find((sign) => 2 * count(sign) > lines.length) ??
    ["\t", ";"].find((sign) => count(sign) > 1) ??
    "\t";
  // A quotation mark that is never closed would swallow the lines after it.
  const hasQuotes = (text.match(/"/g)?.length ?? 0) % 2 === 0 && !/^"[^"\n]*"[^\t;|,"\r\n]/m.test(text);
  const rows = tidyRows(
    Papa.parse<string[]>(lines.join("\n"), { delimiter, newline: "\n", quoteChar: hasQuotes ? '"' : "\0" })
      .data,
  );
  // One line is a list of its own.
  return rows.length === 1 && rows[0]?.every((cell) => isName(cell))
    ? rows.flat().map((cell) => [cell])
    : rows;
}

type Heading = "given" | "family" | "whole" | "person" | "group" | "class" | "";

function headingOf(cell: string): Heading {
  const words =
    folded(cell.replace(/(?<=\p{Ll})(?=\p{Lu})/gu, " "))
      .replace(/\[.*?\]|\(.*?\)/g, "")
      .match(/[\p{L}]+|\d\w*/gu) ?? [];
  const telling = words.filter((word) => !FILLER.test(word));
  const are = (...patterns: RegExp[]): boolean =>
    telling.length > 0 && telling.every((word) => patterns.some((pattern) => pattern.test(word)));
  if (are(GROUP)) return "group";
  if (are(CLASS)) return "class";
  if (are(PERSON)) return "person";
  if (!are(PERSON, GIVEN, FAMILY)) return "";
  if (!telling.some((word) => FAMILY.test(word))) return "given";
  return telling.some((word) => GIVEN.test(word) && !/^names?$/.test(word)) && !telling.includes("ultimo")
    ? "whole"
    : "family";
}

function rolesByHeadings(row: string[], below: Rows): Role[] | null {
  const all = row.map(headingOf);
  const isFilled = (column: number): boolean => below.some((other) => other[column]);
  const hasNames = all.some((heading, i) => ["given", "family", "whole"].includes(heading) && isFilled(i));
  // Of several columns that might have the names, an empty one gives way.
  const headings = all.map((heading, i) => (hasNames && !isFilled(i) ? "" : heading));
  // "Child" is a surname too, so alone it heads a column only above one of its own or beside other headings.
  const hasOthers =
    row.length === 1 ||
    headings.filter(Boolean).length > 1 ||
    row.some((cell, i) => cell && !isName(below[0]?.[i]));
  const has = (heading: Heading): boolean => headings.includes(heading);
  const main = (["given", "whole", "family", "person"] as const).find(
    (heading) => has(heading) && (heading !== "person" || hasOthers),
  );
  if (!main) return null;
  const first = (heading: Heading, i: number): boolean => headings.indexOf(heading) === i;
  return headings.map((heading, i) => {
    if (heading === "family" && main !== "whole") return "surname";
    if (heading === main && first(heading, i)) return "name";
    return (heading === "group" || heading === "class") && first(heading, i) ? heading : "";
  });
}

/** The first column of words that differ has the names. If those are single words, the next has the surnames. */
function rolesByContents(rows: Rows): Role[] {
  const columns = (rows[0] ?? []).map((_, i) => rows.map((row) => row[i] ?? ""));
  const isWords = (cells: string[] = []): boolean =>
    isMostly(cells, (cell) => isName(cell) && !/\d/.test(cell));
  const differ = (cells: string[] = []): boolean =>
    cells.length < 3 || 2 * new Set(cells).size > cells.length + 1;
  const main =
    [
      columns.findIndex((cells) => isWords(cells) && differ(cells)),
      columns.findIndex((cells) => isMostly(cells, isName)),
      0,
    ].find((i) => i >= 0) ?? 0;
  const hasSurnames =
    isMostly(columns[main] ?? [], (cell) => !cell.includes(" ")) &&
    isWords(columns[main + 1]) &&
    differ(columns[main + 1]);
  return columns.map((_, i) => (i === main ? "name" : i === main + 1 && hasSurnames ? "surname" : ""));
}

const cellsAs = (row: string[], roles: Role[], role: Role): string =>
  row.filter((cell, i) => cell && roles[i] === role).join(" ");

export function memberInRow(row: string[], roles: Role[]): ListedMember | null {
  const name = [cellsAs(row, roles, "name"), cellsAs(row, roles, "surname")].filter(Boolean).join(" ");
  return looksBlank(name)
    ? null
    : { ...memberOf(name, cellsAs(row, roles, "group")), className: cellsAs(row, roles, "class") };
}

/** Which rows are pupils, under these roles. Titles, headings, repeated headings and totals are not. */
export function guessRows(rows: Rows, roles: Role[], heading = findHeading(rows)): boolean[] {
  const body = rows.slice(heading + 1);
  const filled = (row: string[]): number => row.filter(Boolean).length;
  const isNumbered = (row: string[]): boolean => /^\p{Nd}+[.º)]?$/u.test(row[0] ?? "");
  const [areNumbered, areWide] = [isMostly(body, isNumbered), isMostly(body, (row) => filled(row) > 2)];
  const start =
    heading < 0 && isMostly(body, (row) => filled(row) > 1)
      ? rows.findIndex((row) => filled(row) > 1)
      : heading + 1;
  return rows.map((row, i) => {
    const isRemark =
      /^total\b/i.test(row.find(Boolean) ?? "") ||
      (areNumbered && row[0] !== "" && !isNumbered(row)) ||
      (areWide && filled(row) === 1);
    return (
      i >= start && !isRemark && isName(memberInRow(row, roles)?.name) && row.join() !== rows[heading]?.join()
    );
  });
}

/** -1 if there is none. */
function findHeading(rows: Rows): number {
  return rows.slice(0, MAX_TITLE_ROWS).findIndex((row, i) => rolesByHeadings(row, rows.slice(i + 1)));
}

export function guessChoice(rows: Rows): Choice {
  const heading = findHeading(rows);
  const roles = rolesByHeadings(rows[heading] ?? [], rows.slice(heading + 1)) ?? rolesByContents(rows);
  return { roles, chosen: guessRows(rows, roles, heading) };
}

export function chosenMembers(rows: Rows, { roles, chosen }: Choice): ListedMember[] {
  return rows.flatMap((row, i) => (chosen[i] && memberInRow(row, roles)) || []);
}
