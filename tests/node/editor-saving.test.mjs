// A study is saved as it is written, in one tab or two.

import assert from "node:assert/strict";
import { it } from "vitest";
import { Autosave } from "../../www/site/features/editor/autosave.ts";
import { TestEditor } from "./support/editor.mjs";
import { fakeSession, fakeStorage, openStore } from "./support/storage.mjs";

function openTab(storage, id, session) {
  const { store } = openStore(storage, session);
  const board = new TestEditor(id && store.studies.get(id).text);
  return Object.assign(board, { store, autosave: new Autosave(store, board.editor, id) });
}
const textsIn = ({ store }) => store.studies.list().map(({ text }) => text);

it("a new study is stored on its first change, and again at each letter", () => {
  const tab = openTab(fakeStorage()).use("setup").use("moves").tap("b2");
  assert.deepEqual(textsIn(tab), []);
  tab.tap("b3").type("comment", "Hi");
  assert.deepEqual(textsIn(tab), [tab.editor.text]);
  assert.match(tab.editor.text, /\{Hi\}/);
});

it("a second tab takes in the first one's changes, and goes on from them", () => {
  const storage = fakeStorage();
  const one = openTab(storage).tap("b2", "b3");
  const two = openTab(storage, one.autosave.id);
  one.tap("d3");
  assert.deepEqual([two.autosave.catchUp(), two.autosave.catchUp()], [true, false]);
  assert.equal(two.type("comment", "Two").outline, "b3 d3");
  assert.deepEqual(textsIn(one), [two.editor.text]);
});

it("a change that went unheard is not written over, and a removed study is stored again", () => {
  const storage = fakeStorage();
  const one = openTab(storage).tap("b2", "b3");
  const two = openTab(storage, one.autosave.id);
  one.tap("d3");
  two.tap("a3");
  assert.deepEqual(textsIn(one).sort(), [two.editor.text, one.editor.text]);
  one.store.studies.remove(two.autosave.id);
  assert.deepEqual(textsIn(two.tap("a1")).sort(), [two.editor.text, one.editor.text]);
});

it("undo goes on after a reload, unless the study has changed meanwhile", () => {
  const [storage, session] = [fakeStorage(), fakeSession()];
  const { autosave } = openTab(storage, undefined, session).tap("b2", "b3", "d3");
  autosave.keepUndo();
  assert.equal(openTab(storage, autosave.id, session).undo().outline, "b3");
  assert.equal(openTab(storage, autosave.id, session).editor.history.canUndo, false);
});
