/** Reads a list of names as it is typed, pasted or saved by a school's spreadsheet. docs/coaches.md gives the rules. */

import Papa from "papaparse";
import { looksBlank, tidyName } from "../people/names";
import { folded } from "../text";
import { MAX_CLASS_NAMES, type Member } from "./kinds";

export const MAX_LISTED_NAME_LENGTH = 80;
/** No class within the limits needs more, whatever other columns its spreadsheet has. */
const MAX_TEXT_LENGTH = 1_000_000;

export type NameListError = { error: "too-many" } | { error: "too-long"; name: string };

const PERSON =
  "(alumn[oa]s?(/as?)?|alun[oa]s?(\\(a\\))?|eleves?|students?|pupils?|child(ren)?|players?|j[ou]gador(es)?|joueurs?|participante?s?|estud[i]?antes?)";
const GIVEN = "(nomes?|nombres?|names?|prenoms?|(first|given) ?names?|forenames?|primeiro nome|nome proprio)";
const FAMILY =
  "(noms?( de famille)?|(primer |segundo |1(er|o) |2o )?apell?idos?( ?[12])?|sobrenome|surnames?|(last|family) ?names?)";
const ANY_NAME = `(${GIVEN}|${FAMILY}|${PERSON})`;
/** The headings of columns, as `folded` leaves them. */
const HEADINGS = {
  given: new RegExp(`^${GIVEN}$`),
  family: new RegExp(`^${FAMILY}$`),
  whole: new RegExp(
    `^(full )?${ANY_NAME}(('s|,| y| e| et| and| d[eoau]l?s?)? (l')?(${ANY_NAME}|complet[o]?))*$`,
  ),
  group: /^(school|escola|escuela|colegio|centro|ecole|etablissement|club|clube|family|familia|famille)$/,
};
/** How a line above or below the names begins. */
const CAPTION =
  /^(turma|clase|classe?|curso|grupo|groupe?|list[ae]?|listado|relacao|pauta|ano (letivo|lectivo|escolar)|agrupamento|escola|colegio|ecole|school|total|sep=)(\P{L}|$)/u;
/** A number, a date, an address, a year and form such as 5ºA, or a single letter. */
const NOT_A_NAME = /^(\d[\d\s.,:/ºª°)%-]*\p{L}?|\S+@\S+\.\S+|\p{L})$/u;
const LIST_MARK = /^(\d{1,3}(\s*[.)º°:–-]+\s*|\s+)(?=\p{L}{2})|[-–•*·]\s+)/u;

const isName = (cell = ""): boolean => !looksBlank(cell) && !NOT_A_NAME.test(cell);
const isCaption = (cell = ""): boolean => CAPTION.test(folded(cell));
const headingOf = (cell: string): string => folded(cell).replace(/[:*]$/, "").replace(/[’]/g, "'");

/** A comma separates cells only where most lines have one, since a name may be written "Silva, Ana". */
function rowsOf(text: string): string[][] {
  const lines = text.split(/[\r\n]+/).filter((line) => line.trim());
  const count = (sign: string): number => lines.filter((line) => line.includes(sign)).length;
  const delimiter = ["\t", ";", "|", ","].find((sign) => 2 * count(sign) > lines.length) ?? "\t";
  // A quotation mark that is never closed would swallow the lines after it.
  const hasQuotes = (text.match(/"/g)?.length ?? 0) % 2 === 0 && !/^"[^"\n]*"[^\t;|,"\r\n]/m.test(text);
  const { data } = Papa.parse<string[]>(lines.join("\n"), {
    delimiter,
    newline: "\n",
    quoteChar: hasQuotes ? '"' : "\0",
  });
  return data.map((row) => row.map(tidyName)).filter((row) => row.some(Boolean));
}

interface Layout {
  rows: string[][];
  names: number[];
  group: number | undefined;
}

function byHeadings(rows: string[][]): Layout | null {
  for (const [i, row] of rows.entries()) {
    const columns = (pattern: RegExp): number[] =>
      row.flatMap((cell, column) => (pattern.test(headingOf(cell)) ? [column] : []));
    const [given, family] = [columns(HEADINGS.given).slice(0, 1), columns(HEADINGS.family)];
    const below = rows.slice(i + 1).filter((other) => other.join() !== row.join());
    const filled = (column: number): boolean => below.some((other) => isName(other[column]));
    const names =
      given.length > 0 && family.length > 0
        ? [...given, ...family]
        : columns(HEADINGS.whole).filter(filled).slice(0, 1);
    if (names.length > 0) return { rows: below, names, group: columns(HEADINGS.group)[0] };
  }
  return null;
}

/** The first column of words has the names, with the next ones until one repeats itself as a school's name does. */
function byContents(all: string[][]): Layout {
  const width = all.reduce((most, row) => Math.max(most, row.length), 0);
  const isMostly = (rows: string[][], test: (row: string[]) => boolean): boolean =>
    2 * rows.filter(test).length > rows.length;
  const isNumbered = (row: string[]): boolean => /^\d+[.º)]?$/.test(row.find(Boolean) ?? "");
  const rows = width > 1 && isMostly(all, isNumbered) ? all.slice(all.findIndex(isNumbered)) : all;
  const columns = Array.from({ length: width }, (_, i) => i).filter((i) =>
    isMostly(rows, (row) => isName(row[i])),
  );
  const repeats = (i: number): boolean =>
    rows.length > 2 && 2 * new Set(rows.map((row) => row[i])).size <= rows.length + 1;
  const distinct = columns.filter((i) => !repeats(i));
  const names = distinct.length > 0 ? distinct.slice(0, 3) : [columns[0] ?? 0];
  return { rows, names, group: columns.find((i) => !names.includes(i) && repeats(i)) };
}

export function memberOf(written: string, group = ""): Member {
  const [, name = written, inBrackets = group] = /^(.+?) ?\(([^()]+)\)$/.exec(group ? "" : written) ?? [];
  return inBrackets ? { name, group: inBrackets } : { name };
}

export function readNameList(text: string): Member[] | NameListError {
  if (text.length > MAX_TEXT_LENGTH) return { error: "too-many" };
  const table = rowsOf(text.replace(/^\ufeff?sep=.\s/, ""));
  // One line is a list of its own, and no row of a table.
  const cells =
    table.length === 1 && !table[0]?.some((cell) => /^\d+$/.test(cell))
      ? table.flat().map((cell) => [cell])
      : table;
  const { rows, names, group } = byHeadings(cells) ?? byContents(cells);
  const members = rows.flatMap((row) => {
    const written = names
      .map((i) => row[i])
      .filter(Boolean)
      .join(" ")
      .replace(LIST_MARK, "")
      .replace(/[;,]+$/, "");
    const isWanted =
      (isName(written) || /^\p{L}$/u.test(written)) &&
      !isCaption(row.find(Boolean)?.replace(row[group ?? -1] ?? "", ""));
    return isWanted ? [memberOf(written, row[group ?? -1])] : [];
  });
  const long = members.find((member) => nameInList(member).length > MAX_LISTED_NAME_LENGTH);
  if (members.length > MAX_CLASS_NAMES) return { error: "too-many" };
  return long ? { error: "too-long", name: long.name } : members;
}

export function nameInList({ name, group }: Member): string {
  return group ? `${name} (${group})` : name;
}

/** The text that `readNameList` reads as these members. */
export function writeNameList(members: Member[]): string {
  return members.map(nameInList).join("\n");
}
