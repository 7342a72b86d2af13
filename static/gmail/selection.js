// Which rows are ticked. The selection outlives a redraw of the same list, as after marking it read.
import { on } from "../ui/events.js";
import { drawing } from "../ui/swap.js";

let kept = { list: null, threads: new Set(), whole: false };
let anchor = null;
let drawn = null;

const byId = (id) => document.getElementById(id);
const rows = () => [...document.querySelectorAll("#rows > .row")];
const box = (row) => row.querySelector("input");
const hasFlag = (item, flag) => item.dataset.flags.split(" ").includes(flag);

/** Whether the selection is every page of the list. */
export const isWhole = () => kept.whole;

const ticked = () => rows().filter((row) => box(row).checked);

/** The ticked rows, or else the toolbar of an open conversation. Each has data-thread, -flags, -labels and -sender. */
export function selected() {
  const items = ticked();
  return !items.length && byId("actions")?.dataset.thread ? [byId("actions")] : items;
}

/** The URL of the list that the rows are in. Beside it, an open conversation may be seen through another. */
export const listOfRows = () => byId("actions")?.dataset.back ?? byId("actions")?.dataset.in;

/** Show, hide and disable the controls in `root` to suit these conversations. Other pages may hold any kind. */
export function suit(root, items, whole = false) {
  const some = (flag) => items.some((item) => hasFlag(item, flag));
  for (const control of root.querySelectorAll("[data-when], [data-unless], [data-needs]")) {
    const { when, unless, needs } = control.dataset;
    if (needs) control.disabled = !whole && !some(needs);
    else control.hidden = !whole && (when ? !some(when) : some(unless));
  }
}

function refresh() {
  const actions = byId("actions");
  const [all, items] = [rows(), ticked()];
  const full = items.length > 0 && items.length === all.length;
  kept = { list: listOfRows(), threads: new Set(items.map((i) => i.dataset.thread)), whole: kept.whole && full };
  if (actions) suit(actions, selected(), kept.whole);
  if (!byId("select-page")) return kept.threads.clear();
  Object.assign(byId("select-page"), { checked: full, indeterminate: items.length > 0 && !full });
  actions.hidden = selected().length === 0;
  byId("idle-actions").hidden = items.length > 0;
  if (!byId("page-selected")) return;
  byId("page-selected").hidden = !full || kept.whole;
  byId("whole-selected").hidden = !kept.whole;
}

/** Tick the rows that pass `test`, and no others. */
export function select(test) {
  for (const row of rows()) box(row).checked = test(row);
  refresh();
}

function restore(event) {
  if (drawing() === drawn) return;
  drawn = drawing();
  // Following a link to the list starts afresh.
  if (event?.detail.requestConfig?.verb !== "post" || listOfRows() !== kept.list) kept.threads.clear();
  anchor = null;
  select((row) => kept.threads.has(row.dataset.thread));
}

for (const type of ["htmx:afterSwap", "htmx:historyRestore"]) document.addEventListener(type, restore);
restore();

on("click", "#select-page", () => {
  const none = ticked().length === 0;
  select(() => none);
});

on("click", "[data-select]", (button) => {
  const which = button.dataset.select;
  kept.whole = which === "whole";
  select((row) => kept.whole || which === "all" || hasFlag(row, which));
  if (button.closest(".list-banner")) (kept.whole ? byId("whole-selected").lastElementChild : byId("select-page")).focus();
});

on("click", ".row-check input", (input, event) => {
  const all = rows();
  const at = all.indexOf(input.closest(".row"));
  if (event.shiftKey && anchor !== null) {
    for (const row of all.slice(Math.min(anchor, at), Math.max(anchor, at) + 1)) box(row).checked = input.checked;
  }
  anchor = at;
  refresh();
});
