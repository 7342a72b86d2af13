// Dragging messages and folders onto a folder. It follows the mouse rather than using native drag and drop, which
// misses a drop that comes after a single move and draws nothing in a headless screenshot.
import { on } from "../ui/events.js";

const TICK = 'input[name="messages"]';
const FOLDER = '.folder[data-commands~="move"]';
const SOURCES = `.main [draggable="true"], ${FOLDER}`;
const THRESHOLD = 6;
let drag = null;

/** A ticked row takes the whole selection with it. */
function messagesOf(row) {
  const tick = row.querySelector(TICK);
  const form = tick.checked ? new FormData(document.getElementById("selection")) : new FormData();
  if (!tick.checked) form.append("messages", tick.value);
  form.set("list", document.getElementById("selection").elements.list.value);
  const fields = Object.fromEntries([...form.keys()].map((name) => [name, form.getAll(name)]));
  const count = fields.messages.length;
  return {
    text: form.get("whole") ? "All messages" : `${count} message${count === 1 ? "" : "s"}`,
    targets: ".folder[data-commands]",
    request: (place) => ["owa/act", { ...fields, action: "move", folder: place }],
  };
}

function folderOf(row) {
  return {
    text: row.querySelector(".folder-name").textContent,
    targets: ".folder[data-commands], .folder-head[data-place]",
    request: (place) => ["owa/folders/move", { folder: row.dataset.place, place }],
  };
}

function lift() {
  drag.load = drag.row.matches(FOLDER) ? folderOf(drag.row) : messagesOf(drag.row);
  drag.ghost = Object.assign(document.createElement("div"), { className: "drag-ghost", textContent: drag.load.text });
  document.body.append(drag.ghost);
  document.body.classList.add("dragging");
  getSelection().removeAllRanges();
}

function finish() {
  drag?.ghost?.remove();
  drag?.target?.classList.remove("drop-target");
  document.body.classList.remove("dragging");
  drag = null;
}

on("dragstart", `${SOURCES}, .folder-pane`, (_, event) => event.preventDefault());

on("mousedown", SOURCES, (row, event) => {
  finish();
  if (event.button === 0) drag = { row, x: event.clientX, y: event.clientY };
});

document.addEventListener("mousemove", ({ clientX: x, clientY: y }) => {
  if (!drag || (!drag.load && Math.hypot(x - drag.x, y - drag.y) < THRESHOLD)) return;
  if (!drag.load) lift();
  Object.assign(drag.ghost.style, { left: `${x + 12}px`, top: `${y + 8}px` });
  const over = document.elementFromPoint(x, y)?.closest(drag.load.targets);
  drag.target?.classList.remove("drop-target");
  drag.target = over === drag.row ? null : over;
  drag.target?.classList.add("drop-target");
});

document.addEventListener("mouseup", () => {
  const { load, target } = drag ?? {};
  finish();
  if (!target) return;
  const [url, values] = load.request(target.dataset.place);
  htmx.ajax("POST", url, { source: "#folder-pane", target: "#app", values });
});

document.addEventListener("keydown", (event) => event.key === "Escape" && finish());
