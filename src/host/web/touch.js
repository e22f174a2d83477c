/* What a touch screen gets in place of a keyboard. */
import { CLICK, PRESS, RELEASE, keyReport, pointerReport, textReport } from "./keys.js";

/** @type {Record<string, string | undefined>} */
const ARROWS = { Left: "←", Right: "→", Up: "↑", Down: "↓" };

/** @param {string} id */
export function element(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/** @param {string} id */
export function field(id) {
  return /** @type {HTMLInputElement} */ (element(id));
}

/** @param {string} text */
function newButton(text) {
  return Object.assign(document.createElement("button"), { textContent: text, tabIndex: -1 });
}

export class Touch {
  /** @param {(report: string) => void} send */
  constructor(send) {
    this.send = send;
    this.shownHints = "";
    for (const button of element("actions").querySelectorAll("button"))
      if (button.dataset.key) this.holdWith(button, button.dataset.key);
    element("type").addEventListener("click", () => field("typing").focus());
    element("play").addEventListener("contextmenu", (event) => event.preventDefault());
    this.followTyping(field("typing"));
  }

  /**
   * @param {HTMLElement} button
   * @param {string} key
   */
  holdWith(button, key) {
    button.addEventListener("pointerdown", (event) => {
      event.preventDefault();
      button.setPointerCapture(event.pointerId);
      button.classList.add("held");
      this.send(keyReport(key, PRESS));
    });
    button.addEventListener("lostpointercapture", () => this.letGo(button));
  }

  /** @param {HTMLElement} button */
  letGo(button) {
    if (button.classList.contains("held")) this.send(keyReport(button.dataset.key ?? "", RELEASE));
    button.classList.remove("held");
  }

  /**
   * A phone's keyboard names no keys, so the field's changes are sent. It starts with a few blanks,
   * for Backspace to take.
   * @param {HTMLInputElement} input
   */
  followTyping(input) {
    let before = "";
    const restart = () => {
      input.value = before = " ".repeat(16);
    };
    input.addEventListener("focus", restart);
    input.addEventListener("input", () => {
      const [was, is] = [[...before], [...input.value]];
      let same = 0;
      while (same < was.length && was[same] === is[same]) same++;
      for (let i = same; i < was.length; i++)
        this.send(keyReport("Backspace", PRESS) + keyReport("Backspace", RELEASE));
      this.send(textReport(is.slice(same).join("")));
      before = input.value;
      if (!before) restart();
    });
    input.addEventListener("keyup", (event) => event.key === "Enter" && input.blur());
  }

  /** @param {[string, string][]} controls each key, with what it does in this game */
  showControls(controls) {
    const pad = element("pad");
    const keys = controls.map(([key]) => key);
    pad.querySelectorAll("button").forEach((button) => this.letGo(button));
    pad.classList.toggle("sideways", keys.includes("Left") && keys.includes("Right"));
    pad.replaceChildren(...controls.map(([key, label]) => {
      const arrow = ARROWS[key];
      const button = newButton(arrow && label === key.toLowerCase() ? arrow : `${arrow ?? ""} ${label}`.trim());
      button.dataset.key = key;
      button.ariaLabel = label;
      this.holdWith(button, key);
      return button;
    }));
  }

  /**
   * The screen's own hints are too small for a finger, so each gets a button that clicks on it.
   * @param {import("./cells.js").Hint[]} hints
   */
  showHints(hints) {
    const shown = JSON.stringify(hints);
    if (shown === this.shownHints) return;
    this.shownHints = shown;
    element("hints").replaceChildren(...hints.map(({ x, y, words }) => {
      const button = newButton(words);
      button.addEventListener("click", () => this.send(pointerReport(CLICK, [x, y])));
      return button;
    }));
  }
}
