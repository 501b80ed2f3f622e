/** A list of names as it is typed: each line is a name. */
import { looksBlank, nameKey, tidyName } from "../people/names";
import { MAX_CLASS_NAMES, type Member } from "./kinds";

export const MAX_LISTED_NAME_LENGTH = 80;

export type NameListError = { error: "too-many" } | { error: "too-long"; name: string };

/** A number or a bullet before a name. */
const LIST_MARK = /^(\d{1,3}(\s*[.)º°:–-]+\s*|\s+)(?=\p{L}{2})|[-–•*·]\s+)/u;

/** Without a `group`, what ends the name in brackets is one. */
export function memberOf(written: string, group = ""): Member {
  const unmarked = written.replace(LIST_MARK, "");
  const [, name = unmarked, inBrackets = group] = /^(.+?) ?\(([^()]+)\)$/.exec(group ? "" : unmarked) ?? [];
  return inBrackets ? { name, group: inBrackets } : { name };
}

export function nameInList({ name, group }: Member): string {
  return group ? `${name} (${group})` : name;
}

export function checkNames(members: Member[]): NameListError | null {
  if (members.length > MAX_CLASS_NAMES) return { error: "too-many" };
  const long = members.find((member) => nameInList(member).length > MAX_LISTED_NAME_LENGTH);
  return long ? { error: "too-long", name: long.name } : null;
}

export function readNameList(text: string): Member[] | NameListError {
  const lines = text.split(/[\r\n]+/).filter((line) => line.trim());
  if (lines.length > 2 * MAX_CLASS_NAMES) return { error: "too-many" };
  const members = lines.map(tidyName).flatMap((line) => (looksBlank(line) ? [] : [memberOf(line)]));
  return checkNames(members) ?? members;
}

/** The text that `readNameList` reads as these members. */
export function writeNameList(members: Member[]): string {
  return members.map(nameInList).join("\n");
}

/** Those of `members` who are not among `known`. Two of one name are two people. */
export function newcomers(members: Member[], known: Member[]): Member[] {
  const unmatched = known.map((member) => nameKey(nameInList(member)));
  return members.filter((member) => {
    const index = unmatched.indexOf(nameKey(nameInList(member)));
    if (index >= 0) unmatched.splice(index, 1);
    return index < 0;
  });
}
