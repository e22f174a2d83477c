// In every language, a ramp must do what `trace` does under every rule, and a progression must hold
// what `curve` prints.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { cc, languages, run, strictly } from "./languages.mjs";

const program = path.resolve(process.argv[2]);
const folder = fs.mkdtempSync(path.join(os.tmpdir(), "ramplab-export-"));
process.on("exit", () => fs.rmSync(folder, { recursive: true }));
process.chdir(folder);
for (const name of ["HOME", "XDG_CACHE_HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_STATE_HOME"])
  process.env[name] = folder;
const ramplab = (...words) => run(program, ...words).stdout;
const sets = (section, keys) => keys.flatMap((key) => ["--set", `${section}.${key}`]);

// Each would break out of a string, a comment, a script or a template.
const title = '*/ "x" \\ </script> ??/ `${1}` @FPS@ %s%n é\u202e\u2028😀\\';
const names = ['a"b\\', "*/ ??/ %n", "</script><!--", "@DESIGN@ é1", "__proto__"];

fs.writeFileSync(
  "my.ini",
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

const games = [12345, 67890].map(randomEvents);
const ramps = [];
const progressions = [];

const endings = new Set(Object.values(languages).map((language) => language.ending));

function exportAll(name, design) {
  for (const ending of endings) {
    const prefix = ["c", "cs"].includes(ending) ? ["--prefix", name] : [];
    ramplab("export", ...design, ...prefix, "--output", `${name}.${ending}`);
  }
  const json = JSON.parse(ramplab("export", ...design, "--to", "json"));
  assert.ok(json.usage.length > 0 && json.version === 1);
  return json;
}

// `trace` shows only some levers. The rest follow from the position, and null is no limit.
function rowOf({ score, streak, position, name, phase = "", step, event, ...traced }, json) {
  const level = json.levels.findIndex((row) => row.name === name) + 1;
  const [low, high = low] = json.levels.slice(Math.floor(position) - 1);
  const levers = {};
  for (const lever of json.blended_levers) levers[lever] = low[lever] + (high[lever] - low[lever]) * (position % 1);
  for (const lever of json.stepped_levers) levers[lever] = json.levels[level - 1][lever] ?? Infinity;
  for (const [lever, value] of Object.entries(traced)) levers[lever.replace("__proto__", "__proto___")] = value;
  return [score, streak, position, level, name, phase, levers];
}

function addRamp(...design) {
  const name = `ramp${ramps.length + 1}`;
  const json = exportAll(name, design);
  const traces = games.map((events) => JSON.parse(ramplab("trace", ...design, "--events", events, "--format", "json")));
  for (const traced of traces)
    assert.equal(new Set(traced.map((row) => row.position)).size > 2, json.difficulty.rule !== "fixed");
  const rows = traces.flat().map((row) => rowOf(row, json));
  const lines = [[json.title, json.settings], ...rows, [2.5 * traces[0][0].multiplier]];
  ramps.push({ name, design, json, lines });
  return json;
}

function addProgression(...design) {
  const name = `progression${progressions.length + 1}`;
  const json = exportAll(name, design);
  const rows = JSON.parse(ramplab("curve", ...design, "--format", "json"));
  const last = rows.length;
  const end = rows.at(-1).total_xp;
  assertNear(json.levels, rows.map((row) => ({ level: row.level, cost: row.xp, total: row.total_xp })), name);
  const lookups = rows.map((row) => [row.xp, row.total_xp, row.level, Math.min(row.level + 1, last)]);
  const lines = [[json.title], [0, 0, 1, 1], [0, 0, 1, 1], ...lookups, [0, end, last, last]];
  progressions.push({ name, design, lines });
  return json;
}

// Says where the first difference is. `trace` and `curve` print ten digits.
function difference(got, wanted, language) {
  if (typeof wanted !== "object") {
    const isNear = Number.isFinite(wanted) && typeof got === "number" && Math.abs(got - wanted) <= 1e-9 * Math.abs(wanted);
    const isSame = got === (typeof wanted === "boolean" ? (language.truth ?? Boolean)(wanted) : wanted);
    return isNear || isSame ? "" : `is ${got}, not ${wanted}`;
  }
  const names = Object.keys(wanted);
  if (Object.keys(got ?? {}).length !== names.length) return `is ${JSON.stringify(got)}`;
  for (const name of names) {
    const found = difference(got[Array.isArray(wanted) ? name : (language.key ?? String)(name)], wanted[name], language);
    if (found) return `${name} ${found}`;
  }
  return "";
}

function assertNear(got, wanted, label, language = {}) {
  const found = difference(got, wanted, language);
  assert.ok(!found, `${label} ${found}`);
}

// The program's own list, so that a new rule is checked from the start.
const refusal = spawnSync(program, ["check", "my.ini", "--set", "difficulty.rule="], { encoding: "utf8" }).stderr;
const rules = refusal.match(/; use (.*)/)[1].split(/, | or /);
assert.ok(rules.includes("table") && rules.length >= 7);
const variants = [
  ["table", "by=streak"],
  ["table", "by=hits", "blend=on"],
  ["table", "by=seconds", "blend=on"],
  ["sigmoid", "by=seconds", "share=0.8"],
];
for (const [rule, ...keys] of [...rules.map((rule) => [rule]), ...variants]) {
  const json = addRamp("my.ini", ...sets("difficulty", [`rule=${rule}`, ...keys]));
  assert.deepEqual([json.title, json.difficulty.rule, json.levels.map((level) => level.name)], [title, rule, names]);
}

// A game's own levers and settings go along, with their units.
const targeting = addRamp("targeting", "--set", "targeting.sweep=0.45");
assert.deepEqual([targeting.levels[0].reach, targeting.levels.at(-1).reach], [1000, null]);
assert.deepEqual([targeting.settings.sweep, targeting.settings.home], [0.45, "London"]);
assert.equal(targeting.units["levers.reach"], "km");

const hop = addRamp("hop", "--set", "lever.opening.value=117.5");
assert.ok(hop.levels.every((level) => level.opening === 117.5));
assert.deepEqual([hop.settings.flap, hop.settings.lives, hop.units["levers.opening"]], [4.6, 3, "px"]);
for (const ending of endings) {
  const text = fs.readFileSync(`ramp${ramps.length}.${ending}`, "utf8");
  assert.match(text, /opening"?[,;] +(\/\/|--|#) px$/im);
  assert.match(text, /gravity.* (\/\/|--|#) px\/frame²$/im);
}

// Names that a language keeps for itself, or would spell alike, and units that would leave a comment.
const awkward = "end class class_ func int errno rules to_string settings a_1 a1 größe 速度 q\u0301 __proto__ __LINE__".split(" ");
const units = ["\\", "??/", "*/ </script>", "a\u2028b", "[[ @unit@"];
const layout = `${title} x`.padEnd(4096 - (Buffer.byteLength(title) - title.length), "ab.");
fs.writeFileSync(
  "own.lua",
  `local function idle() end
return { width = 9, height = 9, taps = { go = "space" }, start = idle, step = idle, draw = idle }`,
);
fs.writeFileSync(
  "own.ini",
  `[game]\nscript = own.lua\nfps = 2\nlives = 4\n[difficulty]\nrule = flow
[script]\nlayout = ${layout}\nlives = many\ndigits = "12"\nshields = off
${awkward.map((name, i) => `${name} = ${i - 2.5} ; ${units[i % units.length]}`).join("\n")}
${awkward.map((name, i) => `[lever.${name}]\nvalue = ${i}\nunit = ${units[i % units.length]}`).join("\n")}
[level.one]\n[level.two]\nend = -40\nclass = 100\n`,
);
const own = addRamp("own.ini");
assert.equal(Buffer.byteLength(own.settings.layout), 4096);
assert.equal(own.settings.shields, false);
assert.deepEqual([own.settings.layout, own.settings.digits, own.settings.lives, own.settings.game_lives], [layout, "12", "many", 4]);
for (const [i, name] of awkward.entries()) {
  const key = name.replace("__proto__", "__proto___");
  assert.deepEqual([own.settings[key], own.levels[0][key]], [i - 2.5, i]);
}

const rounded = addProgression("progression", ...sets("progression", [`title=${title}`, "round_to=50"]));
assert.ok(rounded.title === title && rounded.levels.every((row) => row.cost % 50 === 0));
assert.ok(addProgression("progression").levels.every((row) => row.cost % 50 !== 0));

for (const [name, language] of Object.entries(languages)) {
  const missing = language.tools.find((tool) => spawnSync("sh", ["-c", `command -v ${tool}`]).status !== 0);
  if (missing && !process.env.EVERY_LANGUAGE) {
    console.log(`SKIP: the export is not run as ${name}, since ${missing} is missing`);
    continue;
  }
  // C++ is slow to compile, and a variant of a rule gives it no new code.
  const chosen = name === "C++" ? ramps.filter(({ design }) => !/by=/.test(design)) : ramps;
  const played = await language.play(chosen, progressions, games);
  for (const { design, lines } of [...chosen, ...progressions])
    assertNear(played.splice(0, lines.length), lines, `${name}, ${design.join(" ")}: line`, language);
}

// The linker sees only names with the prefix, even one that the core has for names of its own.
for (const [design, prefix] of [["stars", "player"], ["rhythm", "table"], ["dodger", "ramp"], ["progression", "progression"]]) {
  ramplab("export", design, ...(["ramp", "progression"].includes(prefix) ? [] : ["--prefix", prefix]), "--output", `${prefix}.c`);
  run(...cc, ...strictly, "-c", `${prefix}.c`);
  for (const symbol of run("nm", "-g", `${prefix}.o`).stdout.match(/ [A-TV-Z] \S+/g)) assert.match(symbol, RegExp(` _?${prefix}_`));
}

// C# lets no class have the name of one of its members.
const classes = [...ramps, ...progressions].map(({ name }) => fs.readFileSync(`${name}.cs`, "utf8")).join("");
const members = new Set([...classes.matchAll(/^ {4}p\w+ (?:[\w[\]]+ )+([A-Z]\w*)/gm)].map((match) => match[1]));
assert.ok(members.has("AfterFrame") && members.has("Levels"));
for (const member of members)
  assert.equal(spawnSync(program, ["export", "stars", "--to", "csharp", "--prefix", member]).status, 2, member);
