// For every rule, the exported JavaScript and C must do what `ramplab trace` does.
import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { pathToFileURL } from "node:url";

const program = path.resolve(process.argv[2]);
const folder = fs.mkdtempSync(path.join(os.tmpdir(), "ramplab-export-"));
process.on("exit", () => fs.rmSync(folder, { recursive: true }));
fs.copyFileSync(new URL("driver.c.in", import.meta.url), path.join(folder, "driver.c"));
const env = { ...process.env, XDG_CONFIG_HOME: folder, XDG_STATE_HOME: folder };
const options = { cwd: folder, env, encoding: "utf8", stdio: "pipe" };
const run = (command, ...words) => execFileSync(command, words, options);
const ramplab = (...words) => run(program, ...words);

// Each would break out of a string, a comment, a script or a template.
const title = '*/ "x" \\ </script> ??/ `${1}` @FPS@ %s%n é\u202e\u2028😀\\';
const names = ['a"b\\', "*/ ??/ %n", "</script><!--", "@DESIGN@ é1", "__proto__"];

fs.writeFileSync(
  path.join(folder, "my.ini"),
  `[game]\nmode = rhythm\nfps = 24\ngap = 14\ntitle = ${title}
[difficulty]\nstart = 1.5\ntries = 2\nstep = 0.37\nsteepness = 0.21\nmidpoint = 17\ndown_after = 2
build_seconds = 13.3\nrelax_seconds = 5.55\nstress_fade = 0.21
[level.${names[0]}]\nfrom = 0
[level.${names[1]}]\nfrom = 3\nspeed = 1.3333333333333333\nspawn = 1.12\nmultiplier = 0.1
[level.${names[2]}]\nfrom = 7.5\nspeed = 2\nwindow = 0.7\nchords = 0.5\nmultiplier = 2
[level.${names[3]}]\nfrom = 20\nspeed = 2.5\nspawn = 2.3\nmultiplier = 3
[level.${names[4]}]\nfrom = 90\nspeed = 4\nspawn = 3\nwindow = 0.3\nmultiplier = 7\n`,
);

// Spells of good, bad and no play, so that every rule goes both up and down.
function randomEvents(seed) {
  const random = () => (seed = (seed * 48271) % 2147483647) / 2147483647;
  let events = "";
  for (let spell = 0; spell < 16; spell++) {
    const skill = [1, 0.9, 0.7, 0.3][Math.floor(random() * 4)];
    for (let i = 0; i < 20; i++) events += random() < 0.15 ? "." : random() < skill ? "h" : "m";
  }
  return events;
}

function playJavaScript({ Ramp, design }, events) {
  const ramp = new Ramp();
  const row = () => ({ ...ramp, ...ramp.levers, name: ramp.levelName, phase: ramp.phase });
  const rows = [row()];
  for (const event of events) {
    for (let frame = 0; frame < design.fps; frame++) ramp.tick();
    if (event === "h") ramp.hit();
    if (event === "m") ramp.miss();
    rows.push(row());
  }
  return { title: design.title, rows };
}

function playC(driver, events) {
  const fromHex = (hex) => Buffer.from(hex, "hex").toString();
  const [first, ...lines] = run(`./${driver}`, events).trimEnd().split("\n");
  const rows = lines.map((line) => JSON.parse(line));
  return { title: fromHex(first), rows: rows.map((row) => ({ ...row, name: fromHex(row.name) })) };
}

// `trace` prints ten digits.
function assertSameRows(rows, traced, label) {
  assert.equal(rows.length, traced.length, label);
  for (const { step, event, ...columns } of traced) {
    for (const [column, wanted] of Object.entries(columns)) {
      const got = rows[step][column];
      const same = got === wanted || Math.abs(got - wanted) <= 6e-10 * Math.abs(wanted);
      assert.ok(same, `${label}: step ${step} ("${event}") has ${column} ${got}, not ${wanted}`);
    }
  }
}

const [compiler, ...compilerFlags] = (process.env.CC || "cc").split(" ");
const compile = (...words) =>
  run(compiler, ...compilerFlags, "-std=c11", "-Wall", "-Wextra", "-pedantic", "-Werror", ...words);

const hasCxx = !spawnSync("c++", ["--version"]).error;
if (!hasCxx) console.log("The exported C is not tried as C++: there is no c++ here.");
const compileCxx = (...words) => run("c++", "-Wall", "-Wextra", "-pedantic", "-Werror", ...words);

let modules = 0;
async function importExport(design) {
  const file = path.join(folder, `ramp${modules++}.mjs`);
  ramplab("export", ...design, "--to", "js", "--output", file);
  assert.doesNotMatch(fs.readFileSync(file, "utf8"), /<\/script|<!--/);
  return import(pathToFileURL(file));
}

async function check(rule, ...keys) {
  const design = ["my.ini", ...[`rule=${rule}`, ...keys].flatMap((key) => ["--set", `difficulty.${key}`])];
  const module = await importExport(design);
  const { usage, version, ...data } = JSON.parse(ramplab("export", ...design, "--to", "json"));
  assert.ok(usage.length > 0 && version === 1 && data.difficulty.rule === rule);
  assert.deepEqual(data, module.design);
  assert.deepEqual(data.levels.map((level) => level.name), names);

  ramplab("export", ...design, "--to", "c", "--output", "ramp.c");
  compile("driver.c", "ramp.c", "-lm", "-o", "driver");
  const drivers = ["driver"];
  if (hasCxx && keys.length === 0) {
    compileCxx("driver.c", "ramp.c", "-o", "driver++");
    drivers.push("driver++");
  }
  for (const seed of [12345, 67890, 424242]) {
    const events = randomEvents(seed);
    const traced = JSON.parse(ramplab("trace", ...design, "--events", events, "--format", "json"));
    assert.equal(new Set(traced.map((row) => row.position)).size > 2, rule !== "fixed");
    const inC = drivers.map((driver) => [driver, playC(driver, events)]);
    for (const [language, played] of [["js", playJavaScript(module, events)], ...inC]) {
      assert.equal(played.title, title);
      assertSameRows(played.rows, traced, `${language}, ${rule} ${keys}, seed ${seed}`);
    }
  }
}

// The program's own list, so that a new rule is checked from the start.
const refusal = spawnSync(program, ["check", "my.ini", "--set", "difficulty.rule="], options).stderr;
const rules = refusal.match(/; use (.*)/)[1].split(/, | or /);
assert.ok(rules.includes("table") && rules.length >= 7);
for (const rule of rules) await check(rule);
await check("table", "by=streak");
await check("table", "by=hits", "blend=on");
await check("table", "by=seconds", "blend=on");
await check("sigmoid", "by=seconds", "share=0.8");

compile("-c", "ramp.c");
for (const symbol of run("nm", "-g", "ramp.o").match(/ [A-TV-Z] \S+/g)) assert.match(symbol, / _?ramp_/);

// A game's own levers go along, and one with no limit is infinite.
const { Ramp, design } = await importExport(["targeting"]);
const ramp = new Ramp();
assert.equal(ramp.levers.reach, 1000);
for (const _ of design.levels) ramp.hit(0);
assert.deepEqual([ramp.level, ramp.levers.reach, ramp.score], [design.levels.length, Infinity, 0]);
assert.equal(JSON.parse(ramplab("export", "targeting", "--to", "json")).levels.at(-1).reach, null);
ramplab("export", "targeting", "--to", "c", "--output", "ramp.c");
compile("-c", "ramp.c");

// Exports share a program, even under prefixes that the core has for names of its own.
const tuned = ["--set", "stars.basket_width=300", "--set", "stars.gravity=0.5"];
ramplab("export", "stars", ...tuned, "--to", "c", "--prefix", "player", "--output", "player.c");
ramplab("export", "rhythm", "--to", "c", "--prefix", "table", "--output", "table.c");
fs.copyFileSync(new URL("together.c.in", import.meta.url), path.join(folder, "together.c"));
for (const build of hasCxx ? [compile, compileCxx] : [compile]) {
  build("together.c", "ramp.c", "player.c", "table.c", "-lm", "-o", "together");
  assert.equal(run("./together"), "300 0.5 stars 1, rhythm 0, targeting 1000\n");
}
compile("-c", "player.c");
for (const symbol of run("nm", "-g", "player.o").match(/ [A-TV-Z] \S+/g)) assert.match(symbol, / _?player_/);
const { settings } = await importExport(["stars", ...tuned]);
assert.deepEqual([settings.basket_width, settings.gravity, settings.lives], [300, 0.5, 5]);
