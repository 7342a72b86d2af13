// The sheet viewer. The selection lives in the page; typed cells, sort and filters go to the server.
import { hold } from "../ui/busy.js";
import { on } from "../ui/events.js";
import { find, gridOf, nameOf, offset, part, rangeOf, select } from "./sheet-selection.js";

const MOVES = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1], PageUp: [-15, 0], PageDown: [15, 0], Home: [0, -Infinity], Enter: [1, 0] };
const sheetOf = (element) => element.closest(".sheet");
const complain = (sheet, text) => { part(sheet, "error").textContent = text; };
const reveal = (cell) => cell.scrollIntoView({ block: "nearest", inline: "nearest" });
const edited = (sheet) => part(sheet, "formula").value !== part(sheet, "formula").defaultValue;
let queue = Promise.resolve();

/** Requests go one at a time, and only the grid is replaced, so nothing typed meanwhile is lost. */
function send(sheet, action, values = {}) {
  const body = new URLSearchParams({ ...sheet.dataset, cell: nameOf(rangeOf(sheet).anchor), ...values });
  const release = hold();
  queue = queue.then(async () => {
    const response = await fetch(`sheets/${action}`, { method: "POST", body });
    if (response.ok) return redraw(sheet, await response.text(), action);
    complain(sheet, (await response.json()).detail);
    const cell = action === "type" && find(sheet, body.get("cell"))?.[0];
    if (cell && !edited(sheet)) {
      select(sheet, cell);
      part(sheet, "formula").value = values.text;
      part(sheet, "formula").focus();
    }
  }).catch(() => complain(sheet, "The server could not do that. Nothing was changed.")).finally(release);
}

function redraw(sheet, html, action) {
  const fresh = new DOMParser().parseFromString(html, "text/html").querySelector(".sheet");
  const { anchor } = rangeOf(sheet);
  const [name, draft, focused] = [nameOf(anchor), edited(sheet) && part(sheet, "formula").value, document.activeElement];
  const scroll = part(sheet, "scroll");
  sheet.dataset.sheet = fresh.dataset.sheet;
  scroll.id = part(fresh, "scroll").id;
  gridOf(sheet).ariaLabel = gridOf(fresh).ariaLabel;
  gridOf(sheet).replaceChildren(...gridOf(fresh).children);
  part(sheet, "foot").replaceWith(part(fresh, "foot"));
  part(sheet, "chips")?.remove();
  if (part(fresh, "chips")) part(sheet, "tools").after(part(fresh, "chips"));
  if (action === "filter") part(sheet, "condition").value = "";
  if (action !== "type") scroll.scrollTop = 0;
  if (action === "tab") scroll.scrollLeft = 0;
  complain(sheet, "");
  select(sheet, find(sheet, action === "tab" ? "A1" : action === "type" ? name : name.replace(/\d+/, "1"))[0]);
  if (draft !== false && action === "type") part(sheet, "formula").value = draft;
  if (!focused.isConnected) gridOf(sheet).focus({ preventScroll: true });
}

function commit(sheet) {
  const bar = part(sheet, "formula");
  if (!edited(sheet)) return;
  send(sheet, "type", { text: bar.value });
  bar.defaultValue = bar.value;
}

function go(sheet, anchor, end = anchor) {
  commit(sheet);
  select(sheet, anchor, end);
  gridOf(sheet).focus({ preventScroll: true });
}

function edit(sheet, text) {
  const bar = part(sheet, "formula");
  select(sheet, rangeOf(sheet).anchor);
  if (bar.readOnly) return complain(sheet, "This cell can't be changed here. Type in an empty cell.");
  bar.value = text ?? bar.value;
  bar.focus();
}

on("mousedown", ".sheet :is(td, th)", (cell, event) => {
  const sheet = sheetOf(cell);
  const [isColumn, isRow] = [cell.parentElement.rowIndex === 0, cell.cellIndex === 0];
  const first = offset(cell, 0, 0);
  event.preventDefault();
  go(sheet, event.shiftKey ? rangeOf(sheet).anchor : first, offset(first, isColumn ? Infinity : 0, isRow ? Infinity : 0));
});
on("mouseover", ".sheet tbody td", (cell, event) => {
  const sheet = sheetOf(cell);
  if (event.buttons === 1 && document.activeElement === gridOf(sheet)) select(sheet, rangeOf(sheet).anchor, cell);
});
on("dblclick", ".sheet tbody td", (cell) => edit(sheetOf(cell)));
on("focusin", ".sheet", (sheet) => sheet.querySelector(".active") || select(sheet, rangeOf(sheet).anchor));
on("focusin", ".sheet-name", (box) => box.select());

on("click", "[data-sheet-do]", (button) => {
  const sheet = sheetOf(button);
  commit(sheet);
  send(sheet, button.dataset.sheetDo, button.name ? { [button.name]: button.value } : { condition: part(sheet, "condition").value });
});

function gridKey(sheet, event) {
  const { anchor, end } = rangeOf(sheet);
  const command = event.ctrlKey || event.metaKey;
  if (event.key in MOVES) {
    const [down, right] = MOVES[event.key].map((step) => (command && step ? step * Infinity : step));
    const target = offset(event.shiftKey ? end : anchor, down, right);
    go(sheet, event.shiftKey ? anchor : target, target);
    reveal(target);
  } else if (command && event.key === "a") go(sheet, offset(anchor, -Infinity, -Infinity), offset(anchor, Infinity, Infinity));
  else if (command && event.key === "c") navigator.clipboard?.writeText(anchor.textContent);
  else if (event.key === "F2") edit(sheet);
  else if (event.key === "Delete" || event.key === "Backspace") {
    edit(sheet, "");
    go(sheet, anchor);
  } else if (event.key.length === 1 && !command) edit(sheet, event.key);
  else return false;
  return true;
}

function fieldKey(sheet, { key, target }) {
  const { anchor } = rangeOf(sheet);
  if (key === "Escape" && target === part(sheet, "formula")) {
    select(sheet, anchor);
    go(sheet, anchor);
  } else if (key !== "Enter") return false;
  else if (target === part(sheet, "condition")) send(sheet, "filter", { condition: target.value });
  else if (target === part(sheet, "formula")) go(sheet, offset(anchor, 1, 0));
  else {
    const corners = find(sheet, target.value);
    complain(sheet, corners ? "" : `"${target.value}" is not a cell or range among the rows shown.`);
    if (corners) go(sheet, ...corners);
    if (corners) reveal(corners[0]);
  }
  return true;
}

// Caught on the way down, so that the mail's shortcuts never see the keys of the grid.
on("keydown", ".sheet :is(table, input)", (element, event) => {
  if (!(element.matches("table") ? gridKey : fieldKey)(sheetOf(element), event)) return;
  event.preventDefault();
  event.stopImmediatePropagation();
}, true);
