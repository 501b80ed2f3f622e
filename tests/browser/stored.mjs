// Looking at the site's database from outside, and making it refuse.

/** The values of one kind that a page's browser has stored, deletions aside. */
export const storedValues = (page, kind) =>
  page.evaluate(async (wanted) => {
    const result = (request) =>
      new Promise((resolve) => request.addEventListener("success", () => resolve(request.result)));
    const database = await result(indexedDB.open("sinapsis"));
    const rows = await result(database.transaction("revisions").objectStore("revisions").getAll());
    database.close();
    return rows.filter((row) => row.kind === wanted && row.value !== null).map(({ value }) => value);
  }, kind);

/** Leaves values as release 0.1.0 would have, by their keys, and loads the page again. */
export async function storeEarlier(page, values) {
  await page.evaluate((all) => {
    for (const [key, value] of Object.entries(all))
      localStorage.setItem(`sinapsis:${key}`, JSON.stringify(value));
  }, values);
  await page.reload();
  await page.locator("h1").waitFor({ state: "attached" });
}

/** Runs in a page. While `window.isFull`, every transaction that writes is aborted, as one past the quota is. */
export function refuseWrites(isFull = true) {
  window.isFull = isFull;
  const { commit } = IDBTransaction.prototype;
  IDBTransaction.prototype.commit = function () {
    if (window.isFull) this.abort();
    else commit.call(this);
  };
}
