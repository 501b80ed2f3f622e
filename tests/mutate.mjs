// Seeded damage to texts and to JSON, for the tests that fuzz a reader.
const PIECES = [
  ..."\0\n\r\t \"'\\%&=#+,;|()[]{}<>\u00a0\u202e\ufeff\ud800😀é",
  ..."%25 %0 %3D &amp; Zz __proto__ constructor -1 1e999 99999999999 z9 faisca: #game= #set= #handin=".split(
    " ",
  ),
];
const VALUES = [
  ...[null, true, -1, 0, 1, 2, 0.5, 1e9, 1e308, 2 ** 53, [], {}, [[]], [null]],
  ...["", " ", "__proto__", "constructor", "first", "c-1", "z9", "a:b", "\ud800", "x".repeat(300)],
];

/** `text` with up to three cuts, insertions or repeats. */
export function mutatedText(text, below) {
  let changed = text;
  for (let left = 1 + below(3); left > 0; left--) {
    const [at, length] = [below(changed.length + 1), below(12)];
    const [before, after] = [changed.slice(0, at), changed.slice(at)];
    changed = [
      before,
      before + after.slice(length),
      before + after.slice(0, length).repeat(1 + below(4)) + after,
      ...Array(3).fill(before + PIECES[below(PIECES.length)] + after.slice(below(2))),
    ][below(6)];
  }
  return changed;
}

function placesIn(holder) {
  return Object.entries(holder).flatMap(([key, value]) => [
    [holder, key],
    ...(value && typeof value === "object" ? placesIn(value) : []),
  ]);
}

/** JSON that is still well formed, with one value changed, dropped or taken from elsewhere in it. */
export function mutatedJson(json, below) {
  const root = JSON.parse(json);
  const places = placesIn(root);
  const [[holder, key], [source, sourceKey]] = [places[below(places.length)], places[below(places.length)]];
  const old = holder[key];
  holder[key] = [
    undefined,
    structuredClone(source[sourceKey]),
    typeof old === "string" ? mutatedText(old, below) : typeof old === "number" ? old + 1 : !old,
    VALUES[below(VALUES.length)],
  ][below(4)];
  return JSON.stringify(root);
}
