// Which rows are selected, and the controls that suit themselves to them. The form #selection holds it for requests.
// data-when="mark" shows a control if some selected message has that mark, and data-unless if none has.
import { on } from "../ui/events.js";
import { drawing } from "../ui/swap.js";

const byId = (id) => document.getElementById(id);
const field = (name) => byId("selection").elements[name];
export const box = (row) => row.querySelector("input");
export const rows = () => [...document.querySelectorAll(".mail-row")];
export const hasMark = (row, mark) => row.dataset.marks.split(" ").includes(mark);
export const listId = () => byId("selection")?.parentElement.id;
const ticked = () => rows().filter((row) => box(row).checked);

let kept = { list: "", numbers: new Set(), whole: false };
let drawn = null;
let anchor = null;

/** The ticked rows, or else the row of the open message. */
export function selected() {
  const some = ticked();
  return some.length ? some : rows().filter((row) => box(row).value === field("open").value);
}

/** The numbers of the selected messages that are loaded. The open message counts even if it has no row. */
export function numbers() {
  return ticked().length ? ticked().map((row) => box(row).value) : [field("open").value].filter(Boolean);
}

/** Whether the selection reaches rows that are not loaded, which may be of any kind. */
export const reachesFurther = () => kept.whole && rows().length < Number(field("list").dataset.total);

export function suit(root, items, unknown = false) {
  for (const control of root.querySelectorAll("[data-when], [data-unless]")) {
    const { when, unless } = control.dataset;
    const some = items.some((row) => hasMark(row, when ?? unless));
    control.hidden = when ? !(some || (unknown && !["deleted", "junk"].includes(when))) : some;
  }
}

function refresh() {
  const [all, some, items] = [rows(), ticked(), selected()];
  const total = Number(field("list").dataset.total);
  const full = some.length > 0 && some.length === all.length;
  kept = { list: listId(), numbers: new Set(some.map((row) => box(row).value)), whole: kept.whole && full };
  field("whole").value = kept.whole ? "1" : "";
  const count = kept.whole ? total : numbers().length;
  // On the form, the class would keep its rows from outliving a redraw.
  document.body.classList.toggle("choosing", some.length > 0);
  Object.assign(byId("select-all"), { checked: some.length > 0 && count === total, indeterminate: some.length > 0 && count < total });
  for (const root of [byId("home"), byId("row-menu"), byId("selected")].filter(Boolean)) {
    suit(root, items, reachesFurther() || !items.length);
    for (const control of root.querySelectorAll("[data-do], [data-selection]")) control.disabled = count === 0;
    for (const control of root.querySelectorAll("[data-answer]")) {
      control.disabled = count !== 1 || items.some((row) => hasMark(row, "draft"));
    }
  }
  const pane = byId("selected");
  if (pane) {
    pane.hidden = !some.length || (count === 1 && numbers()[0] === field("open").value);
    byId("reading").hidden = !pane.hidden;
    pane.querySelector("h2").textContent = `${count.toLocaleString("en-US")} item${count === 1 ? "" : "s"} selected`;
    pane.querySelector('[data-select="whole"]').hidden = count === total;
  }
}

/** Tick the rows that pass `test`, and no others. */
export function select(test, whole = false) {
  rows().forEach((row, index) => (box(row).checked = test(row, index)));
  kept.whole = whole;
  refresh();
}

export const selectAll = () => select(() => true, true);
export const setAnchor = (row) => (anchor = box(row).value);

/** The test for the rows between `row` and the one last clicked, or else the open one. */
function span(row) {
  const all = rows();
  const from = all.findIndex((other) => box(other).value === (anchor ?? field("open").value));
  if (from < 0) setAnchor(row);
  const [low, high] = [from < 0 ? all.indexOf(row) : from, all.indexOf(row)].sort((a, b) => a - b);
  return (_, index) => low <= index && index <= high;
}

export function selectUpTo(row, keepOthers = false) {
  const within = span(row);
  select((other, index) => within(other, index) || (keepOthers && box(other).checked));
}

export function toggle(row) {
  const before = new Set(selected());
  setAnchor(row);
  select((other) => before.has(other) !== (other === row));
}

function restore(event) {
  if (!byId("selection")) return;
  if (drawing() === drawn) {
    // More rows have loaded.
    return select((row) => kept.whole || box(row).checked, kept.whole);
  }
  drawn = drawing();
  const request = event?.detail.requestConfig;
  if (listId() !== kept.list) anchor = null;
  const stays = request?.verb === "post" && request.path !== "owa/open" && listId() === kept.list;
  // The whole list stays selected only while none of its rows has gone, or the next action would take the rest.
  const present = new Set(rows().map((row) => box(row).value));
  const whole = stays && kept.whole && [...kept.numbers].every((number) => present.has(number));
  const before = stays ? kept.numbers : new Set();
  select((row) => before.has(box(row).value), whole);
}

for (const type of ["htmx:afterSwap", "htmx:historyRestore"]) document.addEventListener(type, restore);
restore();

on("click", "#select-all", (input) => (input.checked ? selectAll() : select(() => false)));
on("click", "#selected [data-select]", (button) => {
  if (button.dataset.select === "whole") selectAll();
  else select(() => false);
  byId("select-all").focus();
});
on("submit", "#selection", (_, event) => event.preventDefault());

on("click", ".mail-check input", (input, event) => {
  const row = input.closest(".mail-row");
  const within = event.shiftKey ? span(row) : () => false;
  const { checked } = input;
  setAnchor(row);
  select((other, index) => (within(other, index) ? checked : box(other).checked));
});
