// Opening a row, its hover actions, the right-click menu, and loading more rows.
import { on } from "../ui/events.js";
import { openPopup } from "../ui/popups.js";
import { REDRAW } from "./mail-actions.js";
import { box, hasMark, listId, rows, select, selectUpTo, selected, setAnchor, suit, toggle } from "./selection.js";

const NEAR_END = 400;

export function openRow(row) {
  setAnchor(row);
  const link = row.querySelector(".mail-link");
  link.focus({ preventScroll: true });
  if (hasMark(row, "draft")) return htmx.ajax("GET", link.href, { ...REDRAW, push: "true" });
  const values = { id: box(row).value, list: document.getElementById("selection").elements.list.value };
  htmx.ajax("POST", "owa/open", { ...REDRAW, values });
}

on("click", ".mail-row", (row, event) => {
  if (event.target.closest("button, label")) return;
  event.preventDefault();
  const adding = event.ctrlKey || event.metaKey;
  if (event.shiftKey) selectUpTo(row, adding);
  else if (adding) toggle(row);
  else openRow(row);
});

function addActions(row) {
  if (row.querySelector(".mail-hover")) return;
  row.append(document.getElementById("row-actions").content.cloneNode(true));
  suit(row, [row]);
}

for (const type of ["mouseover", "focusin"]) on(type, ".mail-row", addActions);
// A rule on :focus-visible would hide the buttons in the instant that Tab moves between them.
on("focusin", ".mail-row", (row, event) => row.classList.toggle("keyed", event.target.matches(":focus-visible")));

on("contextmenu", ".mail-row", (row, event) => {
  event.preventDefault();
  if (!selected().includes(row)) select((other) => other === row);
  openPopup(document.getElementById("row-menu"), row.querySelector(".mail-link"), { x: event.clientX, y: event.clientY });
});

// Every page that is drawn again has as many rows as this one has loaded.
document.addEventListener("htmx:configRequest", ({ detail }) => {
  if (listId()) detail.headers["X-Rows-Shown"] = `${listId()} ${rows().length}`;
});

document.addEventListener("scroll", ({ target }) => {
  if (!target.matches?.(".mail-scroll") || target.scrollHeight - target.scrollTop - target.clientHeight > NEAR_END) return;
  target.querySelector(".mail-more")?.click();
}, true);

let pointer = null;
let resumeAt = null;
let drawnList = null;
document.addEventListener("mousemove", ({ clientX, clientY }) => (pointer = [clientX, clientY]));
on("htmx:beforeSwap", ".mail-more", (button) => (resumeAt = button.matches(":focus") ? rows().length : null));

function arrive() {
  // Mail that arrived between two loads pushes a row that is already here into the next batch.
  const seen = new Set();
  for (const row of rows()) {
    if (seen.has(box(row).value)) row.remove();
    seen.add(box(row).value);
  }
  if (resumeAt !== null) rows()[resumeAt]?.querySelector(".mail-link").focus();
  resumeAt = null;
  if (listId() !== drawnList) document.querySelector(".mail-link[aria-current]")?.scrollIntoView({ block: "nearest" });
  drawnList = listId();
  // A redraw puts another row under a pointer that has not moved, and its buttons must be there for the next click.
  const row = pointer && document.elementFromPoint(...pointer)?.closest(".mail-row");
  if (row) addActions(row);
}

document.addEventListener("htmx:afterSettle", arrive);
document.addEventListener("htmx:historyRestore", () => {
  drawnList = null;
  arrive();
});
arrive();
