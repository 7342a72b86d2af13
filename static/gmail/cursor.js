// The row that keyboard shortcuts act on. It outlives a redraw of the same list; if its row has gone, the next takes over.
import { listOfRows } from "./selection.js";

const rows = () => [...document.querySelectorAll("#rows > .row")];
let kept = null;

export const cursor = () =>
  document.activeElement.closest("#rows > .row") ?? document.querySelector("#rows > .cursor") ?? document.querySelector("#rows > .open") ?? rows()[0];

function mark(row) {
  document.querySelector("#rows > .cursor")?.classList.remove("cursor");
  row?.classList.add("cursor");
  kept = row && { list: listOfRows(), thread: row.dataset.thread, index: rows().indexOf(row) };
}

export function moveCursor(by) {
  const row = rows()[rows().indexOf(cursor()) + by] ?? cursor();
  mark(row);
  row?.querySelector(".row-link").focus();
}

document.addEventListener("mousedown", () => kept && mark(null));

document.addEventListener("htmx:afterSettle", () => {
  if (!kept || kept.list !== listOfRows() || document.querySelector(".conversation")) return;
  const all = rows();
  mark(all.find((row) => row.dataset.thread === kept.thread) ?? all[kept.index] ?? all.at(-1));
});
