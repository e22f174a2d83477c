/* The grid of cells, and its picture. Styles are those of canvas/canvas.h. */

const INK = 0x0f;
const BOLD = 0x10;
const REVERSE = 0x20;
const HINTED_KEY = 0x40;
const WIDE_TAIL = "\u0000";
const MARK_FOLLOWS = "\u0001";
const BACKGROUND = "#101014";
const FOREGROUND = "#e4e4e4";
const FONTS = 'ui-monospace, "DejaVu Sans Mono", Menlo, Consolas, "Roboto Mono", monospace';

/* Fonts leave gaps in blocks, dots and lines, so those are drawn. A bit stands for each part. */
const QUARTERS = " ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█";
const THIN_LINES = " ╴╶─╵┘└┴╷┐┌┬│┤├┼";
const ROUND_LINES = "     ╯╰  ╮╭     ";
const HEAVY_LINES = " ╸╺━╹┛┗┻╻┓┏┳┃┫┣╋";
const BRAILLE_DOTS = [[0, 0], [0, 1], [0, 2], [1, 0], [1, 1], [1, 2], [0, 3], [1, 3]];

/** @typedef {{glyph: string, style: number}} Cell */
/** @typedef {{x: number, y: number, words: string}} Hint */

export class Cells {
  /** @param {HTMLCanvasElement} canvas */
  constructor(canvas) {
    this.canvas = canvas;
    this.pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d", { alpha: false }));
    /** @type {Cell[][]} */
    this.rows = [];
    /** @type {string[]} */
    this.inks = [];
    /* Of a cell, in the display's own pixels. They are whole, which keeps the picture crisp. */
    this.width = 8;
    this.height = 16;
  }

  /**
   * Sizes the cells for a box, and returns how many columns and rows fit.
   * @param {DOMRect} box
   */
  fit(box) {
    const across = Math.floor(box.width * devicePixelRatio);
    const down = Math.floor(box.height * devicePixelRatio);
    const isSmall = box.width < 560 || box.height < 340;
    const [columns, rows] = isSmall ? [72, 20] : [80, 24];
    const most = Math.max(12 * devicePixelRatio, across / 120);
    this.width = Math.max(1, Math.floor(Math.min(across / columns, down / rows / 2, most)));
    this.height = 2 * this.width;
    return [Math.min(Math.floor(across / this.width), 160), Math.min(Math.floor(down / this.height), 40)];
  }

  /**
   * @param {number} columns
   * @param {number} rows
   * @param {number[]} inks red, green and blue in one number, or -1 for the usual colour
   */
  clear(columns, rows, inks) {
    this.inks = inks.map((ink) => (ink < 0 ? FOREGROUND : `#${ink.toString(16).padStart(6, "0")}`));
    this.rows = Array.from({ length: rows }, () =>
      Array.from({ length: columns }, () => ({ glyph: " ", style: 0 })));
    this.canvas.width = columns * this.width;
    this.canvas.height = rows * this.height;
    this.canvas.style.width = `${this.canvas.width / devicePixelRatio}px`;
    this.canvas.style.height = `${this.canvas.height / devicePixelRatio}px`;
    this.pen.fillStyle = BACKGROUND;
    this.pen.fillRect(0, 0, this.canvas.width, this.canvas.height);
  }

  /**
   * Takes a run of changed cells.
   * @param {number} x
   * @param {number} y
   * @param {number} style
   * @param {string} text
   */
  put(x, y, style, text) {
    const row = this.rows[y];
    const glyphs = [...text];
    let end = x;
    for (let i = 0; i < glyphs.length; i++) {
      if (glyphs[i] === MARK_FOLLOWS) row[end - 1].glyph += glyphs[++i];
      else row[end++] = { glyph: glyphs[i], style };
    }
    for (let at = row[x].glyph === WIDE_TAIL && x > 0 ? x - 1 : x; at < end; at++) this.paint(at, y);
  }

  /**
   * @param {number} x
   * @param {number} y
   */
  paint(x, y) {
    const { pen, height } = this;
    const { glyph, style } = this.rows[y][x];
    if (glyph === WIDE_TAIL) return;
    const width = this.width * (this.rows[y][x + 1]?.glyph === WIDE_TAIL ? 2 : 1);
    const ink = this.inks[style & INK];
    pen.save();
    pen.translate(x * this.width, y * height);
    pen.fillStyle = style & REVERSE ? ink : BACKGROUND;
    pen.fillRect(0, 0, width, height);
    pen.fillStyle = style & REVERSE ? BACKGROUND : ink;
    if (glyph.trim() && !this.paintShape(glyph)) {
      pen.beginPath();
      pen.rect(0, 0, width, height);
      pen.clip();
      pen.font = `${style & BOLD ? "bold " : ""}${this.width / 0.61}px ${FONTS}`;
      pen.textAlign = "center";
      pen.fillText(glyph, width / 2, Math.round(height * 0.76), width);
    }
    pen.restore();
  }

  /**
   * Fills a part of the cell, whose sides go from 0 to 1.
   * @param {number} left
   * @param {number} top
   * @param {number} right
   * @param {number} bottom
   */
  fill(left, top, right, bottom) {
    const x = Math.round(left * this.width);
    const y = Math.round(top * this.height);
    this.pen.fillRect(x, y, Math.round(right * this.width) - x, Math.round(bottom * this.height) - y);
  }

  /**
   * @param {number} arms left, right, up and down, a bit for each
   * @param {number} weight
   */
  paintLines(arms, weight) {
    const thick = weight * Math.max(1, Math.round(this.width / 9));
    const x = Math.floor((this.width - thick) / 2);
    const y = Math.floor((this.height - thick) / 2);
    if (arms & 1) this.pen.fillRect(0, y, x + thick, thick);
    if (arms & 2) this.pen.fillRect(x, y, this.width - x, thick);
    if (arms & 4) this.pen.fillRect(x, 0, thick, y + thick);
    if (arms & 8) this.pen.fillRect(x, y, thick, this.height - y);
  }

  /**
   * Returns whether it is one of those that are drawn.
   * @param {string} glyph
   */
  paintShape(glyph) {
    const code = glyph.charCodeAt(0);
    const thin = Math.max(THIN_LINES.indexOf(glyph), ROUND_LINES.indexOf(glyph));
    if (code >= 0x2800 && code <= 0x28ff) {
      const dot = Math.max(1, Math.round(this.width / 3));
      for (const [bit, [x, y]] of BRAILLE_DOTS.entries())
        if (code & (1 << bit))
          this.pen.fillRect(Math.round(((x + 0.2) * this.width) / 2), Math.round(((y + 0.2) * this.height) / 4), dot, dot);
    } else if (QUARTERS.includes(glyph)) {
      for (let bit = 0; bit < 4; bit++) {
        const [x, y] = [(bit & 1) / 2, (bit >> 1) / 2];
        if (QUARTERS.indexOf(glyph) & (1 << bit)) this.fill(x, y, x + 0.5, y + 0.5);
      }
    } else if (glyph >= "▁" && glyph <= "▇") {
      this.fill(0, (0x2588 - code) / 8, 1, 1);
    } else if (glyph >= "▉" && glyph <= "▏") {
      this.fill(0, 0, (0x2590 - code) / 8, 1);
    } else if (glyph >= "░" && glyph <= "▓") {
      this.pen.globalAlpha = (code - 0x2590) / 4;
      this.fill(0, 0, 1, 1);
    } else if (thin > 0) {
      this.paintLines(thin, 1);
    } else if (HEAVY_LINES.includes(glyph)) {
      this.paintLines(HEAVY_LINES.indexOf(glyph), 2);
    } else {
      return false;
    }
    return true;
  }

  /** @param {MouseEvent} event */
  cellAt(event) {
    const box = this.canvas.getBoundingClientRect();
    const x = ((event.clientX - box.left) * devicePixelRatio) / this.width;
    const y = ((event.clientY - box.top) * devicePixelRatio) / this.height;
    return [Math.max(0, Math.floor(x)), Math.max(0, Math.floor(y))];
  }

  text() {
    return this.rows.map((row) => wordsOf(row).trimEnd()).join("\n");
  }

  /** Those of one key each, apart from the arrows, which have buttons of their own in a game. */
  hints() {
    /** @type {Map<string, Hint>} */
    const found = new Map();
    for (const [y, row] of this.rows.entries()) {
      for (let x = 0; x < row.length; x++) {
        if (!(row[x].style & HINTED_KEY) || row[x].glyph === " ") continue;
        let end = x;
        while (end < row.length && row[end].style & HINTED_KEY && row[end].glyph !== " ") end++;
        const key = wordsOf(row.slice(x, end));
        while (end < row.length && (row[end].style === 0 || row[end].glyph === " ")) end++;
        const words = wordsOf(row.slice(x, end)).split("  ")[0].trim();
        if (/^([^←→↑↓]|[A-Z][a-z]+)$/.test(key) && key !== "Arrows" && words !== key) found.set(key, { x, y, words });
        x = end - 1;
      }
    }
    return [...found.values()];
  }
}

/** @param {Cell[]} cells */
function wordsOf(cells) {
  return cells.map(({ glyph }) => (glyph === WIDE_TAIL ? "" : glyph)).join("");
}
