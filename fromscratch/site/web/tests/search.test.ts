import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { type Entry, Finder } from "../src/search/finder";
import { PAGE } from "./answers";
import { inView, PHONE, ready, useSite } from "./harness";

const site = useSite();
const text = (path: string) => readFileSync(join(site.folder, path), "utf8");
const index = readdirSync(join(site.folder, "assets")).find((name) => name.startsWith("search-"));
const entries: Entry[] = JSON.parse(text(`assets/${index}`));

test("what a student types finds the place that explains it", () => {
  const finder = new Finder(entries);
  const amongTheFirst = {
    eigenvalue: "22_diagonalization.html#term-eigenvalue",
    Eigenvalues: "22_diagonalization.html#term-eigenvalue",
    eigenvalu: "22_diagonalization.html",
    eignevalue: "22_diagonalization.html",
    autovalore: "22_diagonalization.html#term-eigenvalue",
    ominaisarvo: "22_diagonalization.html#term-eigenvalue",
    diagonalisation: "22_diagonalization.html",
    "what is a null space": "19_subspaces.html#term-null-space",
    nullspace: "19_subspaces.html#term-null-space",
    "gram schmidt": "14_orthogonality.html#term-gram-schmidt",
    "z-score": "04_scaling.html#term-z-score",
    rref: "fromscratch.linalg.systems.html#rref",
    "finding a relation": "18_span.html#example-finding-a-relation",
    find_dependence: "exercises/find_dependence.html",
    "Matrix.from_columns": "fromscratch.matrix.html#Matrix.from_columns",
  };
  for (const [query, wanted] of Object.entries(amongTheFirst)) {
    const paths = finder
      .find(query)
      .slice(0, 4)
      .map(({ path }) => path);
    assert.ok(
      paths.some((path) => path.endsWith(wanted)),
      `${query} gives ${paths.join(", ")}`,
    );
  }
  for (const query of ["", "  ", "((", "qqqqzzzz", "__proto__ qqqq"])
    assert.deepEqual(finder.find(query), []);
});

test("every result leads to a place on a page, and none holds a hint or a solution", () => {
  const broken = entries.filter(({ path }) => {
    const [file = "", id] = path.split("#");
    const page = text(decodeURI(file));
    return id && !page.includes(`${file === "practice.html" ? "data-topic" : " id"}="${id}"`);
  });
  assert.deepEqual(broken, []);
  const all = entries.map(({ text }) => text).join();
  assert.match(all, /A jeweller has two alloys/);
  assert.doesNotMatch(all, /The jeweller needs|Each alloy is a vector|It goes out of reach when/);
});

test("the search is fetched when it is opened, and works by keyboard", async () => {
  const page = await site.open(PAGE);
  const isFetched = () => site.host.sent.some(({ path }) => /assets\/(search|results)-/.test(path));
  await page.locator(".cm-content").press("/");
  assert.equal(isFetched(), false);
  await page.keyboard.press("Control+k");
  await page.keyboard.type("<b>qqqq");
  await page.getByText("Nothing was found for “<b>qqqq”.").waitFor();
  assert.equal(isFetched(), true);
  await page.keyboard.press("Escape");
  await page.locator(".cm-focused").waitFor();

  await page.locator("main").press("/");
  await page.keyboard.type("finding a relation");
  await page.keyboard.press("ArrowDown");
  assert.match(await page.locator(":focus").innerText(), /^Finding a relation\s+Example · Span/i);
  await page.keyboard.press("ArrowUp");
  await page.keyboard.press("Enter");
  await page.waitForURL(/18_span\.html#example-finding-a-relation$/);
  await ready(page);
  await inView(page.locator(":target .label"));
});

test("on a phone, the search recovers from a failed download, and leads within the page", async () => {
  const page = await site.open("chapters/18_span.html", PHONE);
  site.host.tamper = (path, body) => (path.startsWith("assets/search-") ? undefined : body);
  await page.getByRole("button", { name: "Search" }).tap();
  await page.getByRole("searchbox").fill("counting pivots");
  await page.getByText("The index could not be downloaded.").waitFor();
  site.host.tamper = undefined;
  await page.getByRole("button", { name: "Try again" }).tap();
  await page.getByRole("dialog").getByRole("link").first().tap();
  await page.getByRole("dialog").waitFor({ state: "hidden" });
  await inView(page.locator("h2:target", { hasText: "Counting pivots" }));
});
