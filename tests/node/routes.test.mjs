// The site's addresses, and where links for other people lead.
import assert from "node:assert/strict";
import { test } from "vitest";
import { parseRoute, toFragment } from "../../www/site/model/links/routes.ts";
import { addressFor, audienceOf, parseSiteAddress } from "../../www/site/model/links/site-address.ts";

test("a route keeps what its page knows, and reads back from its fragment", () => {
  for (const [hash, route] of Object.entries({
    "#page=coach&show=results&id=a&game=b2": { page: "coach", show: "results", id: "a" },
    "#page=print&puzzle=c-1&class=a": { page: "print", puzzle: "c-1", class: "a" },
    "#page=coach&show=nonsense": { page: "coach" },
    "#page=puzzles&topic=dead-end&theme=dark": { page: "puzzles", topic: "dead-end", theme: "dark" },
    "#game=b2%20b3&utm=1": { game: "b2 b3" },
    "#page=constructor": { unknown: "1" },
    "#": {},
  }))
    assert.deepEqual([parseRoute(hash), parseRoute(toFragment(route))], [route, route]);
});

test("an earlier link to a theme of puzzles opens its topic, and names no colours", () => {
  assert.equal(toFragment(parseRoute("#page=puzzles&theme=dead-end")), "#page=puzzles&topic=dead-end");
});

test("an address is known for one computer's, one network's or anyone's", () => {
  for (const [reach, hosts] of Object.entries({
    computer: "localhost:8080 127.0.0.1 [::1] 0.0.0.0 app.localhost",
    network:
      "192.168.1.9:8080 10.0.0.2 172.16.0.1 172.31.9.9 169.254.1.1 100.64.0.1 [fd00::1] sala3 laptop.local",
    anyone: "club.example 172.32.0.1 203.0.113.7 10.example [2001:db8::1]",
  }))
    for (const host of hosts.split(" ")) assert.equal(audienceOf(`http://${host}/`), reach, host);
  assert.equal(audienceOf("file:///sinapsis.html"), "computer");
});

test("a link leads to the public address, asked for once, or to the network's where that is meant", () => {
  const [here, lan, site] = ["http://127.0.0.1/", "http://192.168.1.9/", "https://club.example/"];
  for (const [addresses, expected] of [
    [{ own: site }, [site, site, site]],
    [{ own: here }, [null, here, here]],
    [{ own: lan }, [null, lan, lan]],
    [{ own: here, network: lan }, [null, lan, lan]],
    [{ own: here, network: lan, chosen: "" }, [lan, lan, lan]],
    [{ own: here, network: lan, chosen: site }, [site, site, lan]],
  ])
    assert.deepEqual(
      ["publishing", "playing", "live"].map((purpose) => addressFor(purpose, addresses)),
      expected,
    );
});

test("a site's address is taken as it is typed or pasted", () => {
  for (const typed of [" club.example/sinapsis ", "HTTPS://Club.example/sinapsis/?a=1#page=coach"])
    assert.equal(parseSiteAddress(typed), "https://club.example/sinapsis/");
  assert.equal(parseSiteAddress("club.example/sinapsis.html"), "https://club.example/sinapsis.html");
  for (const typed of ["", "my school", "school", "localhost:8080", "file:///a.html", "javascript:alert(1)"])
    assert.equal(parseSiteAddress(typed), null, typed);
});
