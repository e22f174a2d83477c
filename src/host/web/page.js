/*
 * A student's page. Text messages on its socket are to and from the host's door:
 *
 *   CODE \n NAME        the page's first, answered by "in \n OWN-CODE \n NAME" or "wrong \n WHY"
 *   out \n WHY          from the door, at any time; the page then does not connect again
 *   anything else       answered by "here"
 *
 * Binary ones are to and from the student's process. It gets events (keys.js), and sends lines of JSON:
 *
 *   {serial, width, height, inks}   a blank screen, in answer to the page's size
 *   [x, y, style, "text", ...]      runs of changed cells
 *   {controls}                      the keys that play the game on screen
 *   0                               a probe, whose reply measures the lag
 */
import { Cells } from "./cells.js";
import * as keys from "./keys.js";
import { Touch, element, field } from "./touch.js";

const RETRY_MS = 1000;
const ASK_MS = 3000;
const SILENT_ASKS = 4;
const WORDS_MS = 200;
const STORE = `ramplab ${location.pathname}`;

/** @typedef {{name: string, code: string}} Login */

const cells = new Cells(/** @type {HTMLCanvasElement} */ (element("cells")));
const touch = new Touch(send);

/** @type {WebSocket | null} */
let socket = null;
/** @type {Login | null} with which to connect; null while the form is up */
let login = null;
let isSeated = false;
let serial = Math.floor(Math.random() * 1e6); /* of the last size that was sent */
let isInStep = false; /* that size has been answered, so what comes is meant for this page */
let silentAsks = 0;
let wordsAreDue = false;

/** @returns {Login | null} */
function remembered() {
  try {
    return JSON.parse(localStorage.getItem(STORE) ?? "null");
  } catch {
    return null; /* Storage can be forbidden. */
  }
}

/** @param {Login | null} own */
function remember(own) {
  try {
    localStorage.setItem(STORE, JSON.stringify(own));
  } catch {
    /* They then type their own code after a reload. */
  }
}

/** @param {string} report */
function send(report) {
  if (isSeated && report) socket?.send(new TextEncoder().encode(report));
}

function sendSize() {
  if (!isSeated) return;
  isInStep = false;
  send(keys.sizeReport(++serial, cells.fit(element("window").getBoundingClientRect())));
}

function showWords() {
  wordsAreDue = false;
  element("words").textContent = cells.text();
  touch.showHints(cells.hints());
}

/** @param {string} line */
function takeLine(line) {
  /* Before that come the remains of what was meant for an earlier page. */
  isInStep ||= line.startsWith(`{"serial":${serial},`);
  if (!isInStep) return;
  const message = JSON.parse(line);
  if (message === 0) send(keys.PROBE_REPLY);
  else if (message.serial) cells.clear(message.width, message.height, message.inks);
  else if (message.controls) touch.showControls(message.controls);
  else for (let i = 0; i < message.length; i += 4) cells.put(message[i], message[i + 1], message[i + 2], message[i + 3]);
  if (!wordsAreDue) setTimeout(showWords, WORDS_MS);
  wordsAreDue = true;
}

function hangUp() {
  if (socket) socket.onmessage = socket.onclose = null;
  socket?.close();
  socket = null;
  isSeated = isInStep = false;
}

/** @param {string} why */
function showForm(why) {
  const own = remembered();
  const classCode = location.hash.slice(1);
  hangUp();
  login = null;
  field("name").value ||= own?.name ?? "";
  field("code").value = own?.code ?? (field("code").value || classCode);
  element("code-row").hidden = !why && Boolean(classCode);
  element("forget").hidden = !own;
  element("refusal").textContent = why;
  element("link").textContent = "";
  element("play").hidden = true;
  element("door").hidden = false;
  field("name").focus();
}

/** @param {string} note */
function takeNote(note) {
  const [kind, first, second] = note.split("\n");
  /* Their name has been freed, or this is another class at the same address. */
  if (kind === "wrong" && login?.code === remembered()?.code) {
    field("name").value = login?.name ?? "";
    field("code").value = "";
    remember(null);
    showForm("");
  } else if (kind === "wrong" || kind === "out") {
    showForm(first);
  }
  if (kind !== "in") return;
  login = { code: first, name: second };
  remember(login);
  element("link").textContent = "";
  element("door").hidden = true;
  element("play").hidden = false;
  isSeated = true;
  send(keys.REPORTS_RELEASES);
  sendSize();
}

function loseLink() {
  hangUp();
  element("link").textContent = "The host cannot be reached. Trying again…";
  setTimeout(() => socket ?? connect(), RETRY_MS);
}

function connect() {
  hangUp();
  if (!login) return;
  const greeting = `${login.code}\n${login.name}`;
  const address = new URL("socket", location.href);
  const decoder = new TextDecoder();
  let unfinished = "";
  address.protocol = address.protocol.replace("http", "ws");
  silentAsks = 0;
  socket = new WebSocket(address);
  socket.binaryType = "arraybuffer";
  socket.onopen = () => socket?.send(greeting);
  socket.onclose = loseLink;
  socket.onmessage = ({ data }) => {
    silentAsks = 0;
    if (typeof data === "string") return takeNote(data);
    const lines = (unfinished + decoder.decode(data, { stream: true })).split("\n");
    unfinished = lines.pop() ?? "";
    lines.forEach(takeLine);
  };
}

/** A link that has died in a sleep or a change of network may never say so. */
function askIfThere() {
  if (socket && ++silentAsks > SILENT_ASKS) loseLink();
  else if (isSeated) socket?.send("there?");
}

function followPointer() {
  let last = "";
  cells.canvas.addEventListener("pointerdown", (event) => {
    if (event.button === 0) send(keys.pointerReport(keys.CLICK, cells.cellAt(event)));
  });
  cells.canvas.addEventListener("pointermove", (event) => {
    const report = keys.pointerReport(keys.MOVE, cells.cellAt(event));
    if (report !== last) send((last = report));
  });
  cells.canvas.addEventListener("wheel", (event) => {
    send(keys.pointerReport(event.deltaY < 0 ? keys.WHEEL_UP : keys.WHEEL_DOWN, cells.cellAt(event)));
  }, { passive: true });
}

element("door").addEventListener("submit", (event) => {
  event.preventDefault();
  login = { name: field("name").value, code: field("code").value };
  element("refusal").textContent = "Joining…";
  connect();
});
element("forget").addEventListener("click", () => {
  remember(null);
  field("name").value = field("code").value = "";
  showForm("");
});
document.addEventListener("visibilitychange", () => document.hidden && send(keys.FOCUS_LOST));
element("play").classList.toggle("touch", matchMedia("(pointer: coarse)").matches);
new ResizeObserver(sendSize).observe(element("window"));
keys.followKeyboard(send, () => isSeated);
followPointer();
setInterval(askIfThere, ASK_MS);

login = remembered();
if (login) connect();
else showForm("");
