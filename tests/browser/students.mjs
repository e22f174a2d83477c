/*
 * The browser's side of lesson.c: two students in Chromium, at a desk and on a phone. The phone
 * comes through a proxy that adds TLS and a prefix. Each step is printed for the teacher's side.
 *
 * Usage: students.mjs URL-WITH-CODE KEY-AND-CERTIFICATE.pem SCREENSHOT-FOLDER
 */
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { connect } from "node:net";
import { createServer } from "node:tls";

/** @typedef {import("playwright-core").Page} Page */

/** @type {typeof import("playwright-core")} */
const { chromium } = createRequire(import.meta.url)("playwright-core");
const [address, pem, screenshots] = process.argv.slice(2);
const host = new URL(address);

/** @type {Set<import("node:net").Socket>} */
const links = new Set();

/** Passes bytes on as they are, so the host sees the proxy's own Host and the prefix. */
function startProxy() {
  const proxy = createServer({ key: readFileSync(pem), cert: readFileSync(pem) }, (outer) => {
    const inner = connect(Number(host.port), "127.0.0.1");
    links.add(outer);
    for (const [from, to] of [[outer, inner], [inner, outer]]) {
      from.pipe(to);
      from.on("error", () => to.destroy());
    }
    outer.on("close", () => inner.destroy());
  });
  return new Promise((resolve) => proxy.listen(0, "127.0.0.1", () => resolve(proxy.address())));
}

/**
 * @param {Page} page
 * @param {string | RegExp} text
 */
async function see(page, text) {
  try {
    await page.locator("#words", { hasText: text }).waitFor({ state: "attached" });
  } catch (error) {
    console.error(await page.locator("#words").textContent());
    throw error;
  }
}

/**
 * A busy machine can stall a game, which then waits for a key.
 * @param {Page} page
 * @param {() => Promise<void>} pressSpace
 * @param {number} round
 */
async function playRound(page, pressSpace, round) {
  await see(page, "game 1 of 3");
  for (let text = ""; !text.includes("done:"); await page.waitForTimeout(250)) {
    text = (await page.locator("#words").textContent()) ?? "";
    if (/game . of 3/.test(text) && /How to play|Paused|Game over/.test(text)) await pressSpace();
  }
  await see(page, `You have finished round ${round}`);
}

/**
 * @param {Page} page
 * @param {string} name
 */
async function photograph(page, name) {
  await page.screenshot({ path: `${screenshots}/${name}.png` });
}

const browser = await chromium.launch({
  executablePath: execFileSync("sh", ["-c", "command -v chromium"], { encoding: "utf8" }).trim(),
  args: ["--disable-gpu", "--disable-quic", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"],
});
const desk = await browser.newPage({ viewport: { width: 1280, height: 720 } });
const phone = await browser.newPage({
  viewport: { width: 390, height: 720 }, deviceScaleFactor: 3, isMobile: true, hasTouch: true, ignoreHTTPSErrors: true,
});
for (const page of [desk, phone]) {
  page.setDefaultTimeout(60_000);
  page.on("pageerror", (error) => assert.fail(error));
  page.on("console", (message) => assert.doesNotMatch(message.text(), /Content Security Policy/));
}
let sentByDesk = "";
desk.on("websocket", (socket) => socket.on("framesent", ({ payload }) => (sentByDesk += payload)));
const deskSpace = () => desk.keyboard.press("Space");
const phoneSpace = () => phone.getByRole("button", { name: "Space", exact: true }).tap();

await desk.goto(host.origin);
await desk.getByLabel("Your name").fill("Bo<i>&amp;");
await desk.getByLabel("code").fill("wrong");
await desk.keyboard.press("Enter");
await desk.getByText("That is not the code").waitFor();
await photograph(desk, "desk-form");
await desk.getByLabel("code").fill(host.hash.slice(1).toLowerCase());
await desk.keyboard.press("Enter");
await see(desk, "Bo<i>&amp;");
await see(desk, /Hold .* to move/);
await see(desk, /lag \d+ ms/);

await phone.goto(`https://127.0.0.1:${(await startProxy()).port}/games/ramplab/${host.hash}`);
await phone.getByLabel("Your name").fill("Zoë");
await phone.getByRole("button", { name: "Join" }).tap();
await phone.getByRole("button", { name: "2 rhythm" }).tap();
await phone.getByRole("button", { name: "middle" }).waitFor();
await photograph(phone, "phone-rhythm");
await phone.getByRole("button", { name: "1 stars" }).tap();
await see(phone, "Falling stars");

/* A key that is held moves the basket, and a reload or a lost link pauses the game. */
await deskSpace();
await desk.keyboard.down("ArrowLeft");
await see(desk, /^. {0,12}[┗━]━*┛ {20}/m);
await desk.keyboard.up("ArrowLeft");
await photograph(desk, "desk-playing");
await desk.reload();
await see(desk, "Paused");
assert.ok(sentByDesk.includes("[1;1:3D"), "the key's release is sent");
await phoneSpace();
await see(phone, /0:01/);
for (const link of links) link.destroy();
await see(phone, "Paused");
await phone.setViewportSize({ width: 780, height: 360 });
await phone.locator("#cells").evaluate(() => new Promise(requestAnimationFrame));
await see(phone, /Paused/);
await photograph(phone, "phone-sideways");
await phone.setViewportSize({ width: 390, height: 720 });
await desk.keyboard.press("1");
await phone.getByRole("button", { name: "1 stars" }).tap();
await Promise.all([see(desk, "How to play"), see(phone, "How to play")]);
console.log("Step: joined");

await Promise.all([playRound(desk, deskSpace, 1), playRound(phone, phoneSpace, 1)]);
console.log("Step: played round 1");

await Promise.all([see(desk, "Your guess"), see(phone, "Your guess")]);
await desk.keyboard.type("12\n");
await phone.getByRole("button", { name: "Type" }).tap();
await phone.keyboard.insertText("34");
await phone.getByRole("button", { name: "Enter", exact: true }).tap();
await Promise.all([see(desk, "You guessed 12"), see(phone, "You guessed 34")]);
await photograph(phone, "phone-guess");
console.log("Step: guessed");

await Promise.all([playRound(desk, deskSpace, 2), playRound(phone, phoneSpace, 2)]);
console.log("Step: played round 2");
await Promise.all([see(desk, /class guessed/i), see(phone, /class guessed/i)]);
await photograph(desk, "desk-reveal");
await browser.close();
process.exit(0);
