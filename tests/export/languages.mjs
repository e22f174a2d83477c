// How each language plays its exports, all in one process. Each prints the same lines of JSON, with
// text in hexadecimal:
//   for a ramp          [title, settings]; for each game, a row at the start and after each event,
//                       a second apart; then [score] after a hit of 2.5 points
//   for a progression   [title]; for each level from -1 to one past the last, its cost, its total,
//                       and the levels just below that total and at it
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { pathToFileURL } from "node:url";

export function run(command, ...words) {
  const result = spawnSync(command, words, { encoding: "utf8", maxBuffer: 1 << 28, timeout: 300e3 });
  assert.equal(result.status, 0, `${command}: ${result.error ?? result.stderr + result.stdout}`);
  return result;
}

function driver(name, copy = name) {
  fs.writeFileSync(copy, fs.readFileSync(new URL(name, import.meta.url)));
  return copy;
}

function linesOf({ stdout, stderr }) {
  assert.equal(stderr, "");
  const fromHex = (_, hex) => JSON.stringify(Buffer.from(hex, "hex").toString());
  const lines = stdout.split("\n").filter((line) => line.startsWith("["));
  return JSON.parse(`[${lines.join().replaceAll(",}", "}").replace(/"([0-9a-f]*)"(?=[,}\]])/gi, fromHex)}]`);
}

const capital = (name) => name[0].toUpperCase() + name.slice(1);
const counted = (ramps, progressions, games) => [`${ramps.length}`, `${progressions.length}`, ...games];

async function playJavaScript(ramps, progressions, games) {
  const lines = [];
  const load = (name) => {
    assert.doesNotMatch(fs.readFileSync(`${name}.mjs`, "utf8"), /<\/script|<!--/);
    return import(pathToFileURL(path.resolve(`${name}.mjs`)));
  };
  const show = (r) => lines.push([r.score, r.streak, r.position, r.level, r.levelName, r.phase, r.levers]);
  for (const { name, json } of ramps) {
    const { Ramp, design, settings } = await load(name);
    const { usage, version, units, ...data } = json;
    assert.deepEqual(JSON.parse(JSON.stringify(design)), data);
    lines.push([design.title, settings]);
    for (const events of games) {
      const ramp = new Ramp();
      show(ramp);
      for (const event of events) {
        for (let frame = 0; frame < design.fps; frame++) ramp.tick();
        if (event === "h") ramp.hit();
        if (event === "m") ramp.miss();
        show(ramp);
      }
    }
    const ramp = new Ramp();
    ramp.hit(2.5);
    lines.push([ramp.score]);
  }
  for (const { name } of progressions) {
    const { title, levels, cost, total, levelAt } = await load(name);
    lines.push([title]);
    for (let n = -1; n <= levels.length + 1; n++)
      lines.push([cost(n), total(n), levelAt(total(n) - 0.01), levelAt(total(n))]);
  }
  return lines;
}

const renamedInC = { class: "class_", class_: "class__", int: "int_", errno: "errno_", "q\u0301": "qu0301", __proto___: "__proto___", __LINE__: "__LINE___" };
const keyInC = (name) => renamedInC[name] ?? name;
const renamedInCSharp = { to_string: "ToString_", settings: "Settings_", a1: "A1_", "q\u0301": "Qu0301", __proto___: "_Proto___", __LINE__: "_LINE___" };
const keyInCSharp = (name) => renamedInCSharp[name] ?? name.replace(/(?:^|_)(\w)/g, (_, letter) => letter.toUpperCase());

function playC(compiler, ramps, progressions, games) {
  const member = (owner) => ([name, value]) =>
    `MEMBER(${typeof value === "string" ? "text" : "number"}, ${keyInC(name)}, ${owner})`;
  const cases = ramps.map(({ name, json }) => {
    const settings = Object.entries(json.settings).map(member(`${name}_settings`));
    const levers = [...json.blended_levers, ...json.stepped_levers, "gap"].map((lever) => member("ramp.levers")([lever]));
    return `PLAY(${name}, ${capital(name)}, ${name.toUpperCase()}, ${settings.join(" ")}, ${levers.join(" ")})`;
  });
  cases.push(...progressions.map(({ name }) => `LOOK_UP(${name}, ${name.toUpperCase()})`));
  const names = [...ramps, ...progressions].map(({ name }) => name);
  const includes = names.map((name) => `#define ${name.toUpperCase()}_HEADER_ONLY\n#include "${name}.c"\n`);
  fs.writeFileSync("cases.h", `${includes.join("")}#define CASES ${cases.join(" ")}\n`);
  const sources = [driver("driver.c.in", "driver.c"), ...names.map((name) => `${name}.c`)];
  run(...compiler, ...strictly, ...sources, "-lm", "-o", "driver");
  return linesOf(run("./driver", ...games));
}

export const strictly = ["-Wall", "-Wextra", "-pedantic", "-Werror"];
export const cc = [...(process.env.CC || "cc").split(" "), "-std=c11"];

const lua = (tool) => ({
  ending: "lua",
  tools: [tool],
  key: (name) => name.replace("__proto___", "__proto__"),
  play: (...cases) => linesOf(run(tool, driver("driver.lua"), ...counted(...cases))),
});

// `key` is how the language spells a setting or a lever. In C a switch is a number.
export const languages = {
  JavaScript: { ending: "mjs", tools: [], play: playJavaScript },
  C: { ending: "c", tools: [], key: keyInC, truth: Number, play: (...cases) => playC(cc, ...cases) },
  "C++": { ending: "c", tools: ["c++"], key: keyInC, truth: Number, play: (...cases) => playC(["c++", "-std=c++14"], ...cases) },
  LuaJIT: lua("luajit"),
  "Lua 5.4": lua("lua5.4"),
  GDScript: {
    ending: "gd",
    tools: ["godot3-server"],
    play(...cases) {
      fs.writeFileSync("project.godot", "");
      process.env.LANG = "en_US.UTF-8"; // it complains of the locale C
      process.env.ARGUMENTS = counted(...cases).join(" ");
      return linesOf(run("godot3-server", "--script", driver("driver.gd")));
    },
  },
  "C#": {
    ending: "cs",
    tools: ["mcs", "mono"],
    key: keyInCSharp,
    play(ramps, progressions, games) {
      const sources = [...ramps, ...progressions].map(({ name }) => `${name}.cs`);
      run("mcs", "-langversion:6", "-warn:4", "-warnaserror", "-out:driver.exe", driver("driver.cs"), ...sources);
      return linesOf(run("mono", "driver.exe", ...counted(ramps, progressions, games)));
    },
  },
};
