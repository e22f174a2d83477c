// A game's difficulty ramp, exported by ramplab. It is an ES module with no dependencies.
// @MOVEMENT@
//
//   import { Ramp, settings } from "./ramp.js";
//
//   const ramp = new Ramp();   // one for each player, in each game
//   ramp.tick();               // once a frame, @FPS@ times a second
//   ramp.hit();                // the player succeeded; hit(5) is worth 5 points × the multiplier
//   ramp.miss();               // the player failed
//
//   enemy.speed = baseSpeed * ramp.levers.speed;
//   if (framesSinceSpawn >= ramp.levers.gap) spawnEnemy();
//   player.lives = settings.lives;
//
// ramplab checksum 0000000000000000

export const design = @DESIGN@;

// The values that are the same at every level.
export const { settings } = design;

const { fps, gap, difficulty, levels } = design;

// Drops the last bits, which differ between machines, before a value decides anything.
const snap = (value) => Math.floor(value * 1e9 + 0.5) / 1e9;
const round = (value) => Math.floor(value + 0.5 + 1e-9);

// The rule: @RULE_NAME@.
@RULE@
export class Ramp {
  position = difficulty.start ?? 1; // on the ladder, from 1 to levels.length
  score = 0;
  hits = 0;
  misses = 0;
  streak = 0;
  frames = 0;
  triesUsed = 0; // in the turn under way
  state = { ...rule.state }; // the rule's own

  constructor() {
    this.#move(rule.position?.(this));
  }

  get seconds() {
    return this.frames / fps;
  }

  // The nearest level, counted from 1.
  get level() {
    return round(this.position);
  }

  get levelName() {
    return levels[this.level - 1].name;
  }

  // Such as "Build", under a rule that cycles.
  get phase() {
    return this.state.phase ?? "";
  }

  // What the position means for play. `gap` is in frames between spawns.
  get levers() {
    const below = Math.floor(this.position);
    const low = levels[below - 1];
    const high = levels[below] ?? low;
    const levers = {};
    for (const name of design.blended_levers)
      levers[name] = low[name] + (high[name] - low[name]) * (this.position - below);
    for (const name of design.stepped_levers) levers[name] = levels[this.level - 1][name];
    for (const name in levers) if (Number.isNaN(levers[name])) levers[name] = Infinity; // no limit
    levers.gap = Math.max(1, round(gap / levers.spawn));
    return levers;
  }

  tick() {
    this.frames++;
    if (rule.afterFrame || difficulty.by === "seconds")
      this.#move(rule.afterFrame?.(this) ?? rule.position?.(this));
  }

  hit(points = 1) {
    this.score = snap(this.score + points * this.levers.multiplier);
    this.hits++;
    this.streak++;
    this.#countAttempt(true);
  }

  miss() {
    this.misses++;
    this.streak = 0;
    this.#countAttempt(false);
  }

  #countAttempt(hit) {
    this.triesUsed++;
    this.#move(rule.afterAttempt?.(this, hit) ?? rule.position?.(this));
    if (hit || this.triesUsed >= difficulty.tries) this.triesUsed = 0;
  }

  #move(position = this.position) {
    if (position !== this.position)
      this.position = snap(Math.min(Math.max(position, 1), levels.length));
  }
}
