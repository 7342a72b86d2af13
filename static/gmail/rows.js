// Opening a row, its hover actions, and the right-click menu.
import { on } from "../ui/events.js";
import { openPopup } from "../ui/popups.js";
import { isWhole, listOfRows, select, selected, suit } from "./selection.js";

const plain = (event) => !(event.ctrlKey || event.metaKey || event.shiftKey || event.altKey);

on("click", "#rows > .row", (row, event) => {
  if (event.target.closest("button, label, .row-actions") || !plain(event)) return;
  event.preventDefault();
  const { thread, draft } = row.dataset;
  if (draft) return htmx.ajax("GET", `mail/compose/${draft}`, { source: row, target: "#windows", swap: "beforeend" });
  select(() => false);
  const values = { in: listOfRows() };
  htmx.ajax("POST", `mail/thread/${thread}/open`, { source: row, target: "#app", values });
});

function addActions(row) {
  if (row.querySelector(".row-actions")) return;
  row.append(document.getElementById("row-actions").content.cloneNode(true));
  suit(row, [row]);
}

for (const type of ["mouseover", "focusin"]) on(type, "#rows > .row", addActions);
// A rule on :focus-visible would hide the buttons in the instant that Tab moves between them.
on("focusin", "#rows > .row", (row, event) => row.classList.toggle("keyed", event.target.matches(":focus-visible")));

// A redraw puts another row under a pointer that has not moved, and its buttons must be there for the next click.
let pointer = null;
document.addEventListener("mousemove", ({ clientX, clientY }) => (pointer = [clientX, clientY]));
document.addEventListener("htmx:afterSettle", () => {
  const row = pointer && document.elementFromPoint(...pointer)?.closest("#rows > .row");
  if (row) addActions(row);
});

on("contextmenu", "#rows > .row", (row, event) => {
  event.preventDefault();
  if (!selected().includes(row)) select((other) => other === row);
  const menu = document.getElementById("row-menu");
  const link = row.querySelector(".row-link");
  const find = document.getElementById("find-sender");
  suit(menu, selected(), isWhole());
  find.hidden = !row.dataset.sender;
  find.href = `mail/search?${new URLSearchParams({ q: `from:${row.dataset.sender}` })}`;
  find.lastElementChild.textContent = `Find emails from ${row.dataset.sender}`;
  document.getElementById("open-apart").href = link.href;
  openPopup(menu, link, { x: event.clientX, y: event.clientY });
});

// htmx reads a boosted link's address once, and this one changes with the row.
on("click", "#find-sender", (link, event) => {
  if (!plain(event)) return;
  event.preventDefault();
  htmx.ajax("GET", link.href, { source: link, target: "#app" });
});

on("keydown", "#rows > .row", (row, event) => {
  const next = { ArrowDown: row.nextElementSibling, ArrowUp: row.previousElementSibling }[event.key];
  if (!next) return;
  event.preventDefault();
  next.querySelector(".row-link").focus();
});
