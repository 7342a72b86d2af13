// The keys of the message list. They are left alone while the user types, or a menu or dialog is open.
import { post } from "./mail-actions.js";
import { openRow } from "./rows.js";
import { numbers, rows, select, selectAll, selectUpTo, selected, setAnchor } from "./selection.js";

const ELSEWHERE = 'input:not([type="checkbox"]), textarea, [contenteditable], .popup, .files-panel, nav, #reading form';

function move(event, step) {
  const all = rows();
  const from = event.target.closest(".mail-row") ?? selected().at(-1);
  const next = from ? all[all.indexOf(from) + step] : all[0];
  if (!next) return;
  next.querySelector(".mail-link").focus();
  if (event.shiftKey) {
    if (from && !selected().includes(from)) setAnchor(from);
    selectUpTo(next);
  } else if (!(event.ctrlKey || event.metaKey || document.querySelector('.choosing, [data-pane="off"]'))) openRow(next);
}

function command(event) {
  const row = event.target.closest(".mail-row");
  const adding = event.ctrlKey || event.metaKey;
  const inList = event.target.closest(".mail-list") || event.target === document.body;
  if (inList && event.key === "ArrowDown") return () => move(event, 1);
  if (inList && event.key === "ArrowUp") return () => move(event, -1);
  if (inList && adding && event.key === "a") return selectAll;
  if (adding && event.key === "z") return () => document.getElementById("undo").click();
  if (row && event.key === " " && event.target.matches(".mail-link")) return () => row.querySelector("input").click();
  if (event.key === "Escape") return () => select(() => false);
  if (event.key === "Delete" && numbers().length) return () => post(event.shiftKey ? "delete_permanently" : "delete");
}

document.addEventListener("keydown", (event) => {
  if (event.defaultPrevented || !document.getElementById("selection")) return;
  if (event.target.closest(`${ELSEWHERE}, .scrim`) || document.querySelector(".scrim")) return;
  const run = command(event);
  if (!run) return;
  event.preventDefault();
  run();
});
