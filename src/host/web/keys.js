/* Events, spelt as a terminal with kitty's keyboard protocol spells them. term/sequence.c reads them. */

export const PRESS = 1;
export const REPEAT = 2;
export const RELEASE = 3;

export const REPORTS_RELEASES = "\x1b[?31u";
export const PROBE_REPLY = "\x1b[0n";
export const FOCUS_LOST = "\x1b[O";

export const CLICK = 0;
export const MOVE = 35;
export const WHEEL_UP = 64;
export const WHEEL_DOWN = 65;

/**
 * A key's number and last letter, by the browser's name for it and by ramplab's.
 * @type {Record<string, [number, string] | undefined>}
 */
const NAMED = {
  Left: [1, "D"], Right: [1, "C"], Up: [1, "A"], Down: [1, "B"], Home: [1, "H"], End: [1, "F"],
  PageUp: [5, "~"], PgUp: [5, "~"], PageDown: [6, "~"], PgDn: [6, "~"], Delete: [3, "~"], Del: [3, "~"],
  Enter: [13, "u"], Escape: [27, "u"], Esc: [27, "u"], Tab: [9, "u"], Backspace: [127, "u"], Space: [32, "u"],
};

/**
 * Empty for a key that ramplab has no use for.
 * @param {string} name
 * @param {number} motion
 * @param {KeyboardEvent} [event]
 */
export function keyReport(name, motion, event) {
  const named = NAMED[name.replace("Arrow", "")];
  if (named) return `\x1b[${named[0]};${event?.shiftKey ? 2 : 1}:${motion}${named[1]}`;
  if ([...name].length !== 1) return "";
  const place = /^Key([A-Z])$/.exec(event?.code ?? "")?.[1].toLowerCase().charCodeAt(0) ?? "";
  return `\x1b[${name.codePointAt(0)}::${place};1:${motion}u`;
}

/**
 * Text that comes from no one key.
 * @param {string} text
 */
export function textReport(text) {
  return [...text].slice(0, 64).map((glyph) => `\x1b[0;1;${glyph.codePointAt(0)}u`).join("");
}

/**
 * @param {number} button
 * @param {number[]} cell
 */
export function pointerReport(button, [x, y]) {
  return `\x1b[<${button};${x + 1};${y + 1}M`;
}

/**
 * @param {number} serial
 * @param {number[]} size
 */
export function sizeReport(serial, [columns, rows]) {
  return `\x1b[8:${serial};${rows};${columns}t`;
}

/**
 * Sends the keyboard's presses and releases while `isPlaying` holds.
 * @param {(report: string) => void} send
 * @param {() => boolean} isPlaying
 */
export function followKeyboard(send, isPlaying) {
  /**
   * What each key that is down typed, which Shift may have changed by its release.
   * @type {Map<string, string>}
   */
  const down = new Map();
  addEventListener("keydown", (event) => {
    const isShortcut = event.metaKey || (event.ctrlKey && !event.altKey);
    const name = (event.repeat && down.get(event.code)) || event.key;
    const report = keyReport(name, event.repeat ? REPEAT : PRESS, event);
    if (!isPlaying() || isShortcut || event.isComposing || !report) return;
    event.preventDefault();
    down.set(event.code, name);
    send(report);
  });
  addEventListener("keyup", (event) => {
    const name = down.get(event.code);
    down.delete(event.code);
    if (name) send(keyReport(name, RELEASE, event));
  });
  addEventListener("blur", () => {
    down.clear();
    send(FOCUS_LOST);
  });
}
