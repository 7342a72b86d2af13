// The "Move to" and "Label as" menus. As in Gmail, a label's box only ticks it, and its name also applies it.
import { on, visible } from "../ui/events.js";
import { closePopups } from "../ui/popups.js";
import { isWhole, selected } from "./selection.js";
import { openDialog, post, targetOf } from "./toolbar.js";

const all = (picker, selector) => [...picker.querySelectorAll(selector)];
const typed = (picker) => picker.querySelector("input").value.trim();
const changed = (picker) => all(picker, '[data-touched]:not([aria-checked="mixed"])');

function draw(picker) {
  const text = typed(picker).toLowerCase();
  const named = all(picker, "[data-name]");
  for (const item of named) item.hidden = !item.dataset.name.toLowerCase().includes(text);
  const pending = changed(picker).length > 0;
  const create = picker.querySelector("[data-create]");
  create.textContent = text ? `"${typed(picker)}" (create new)` : "Create new";
  create.hidden = pending || named.some((item) => item.dataset.name.toLowerCase() === text);
  create.nextElementSibling.hidden = pending;
  picker.querySelector("[data-apply]")?.toggleAttribute("hidden", !pending);
}

function toggle(item) {
  const { start } = item.dataset;
  const next = { mixed: "true", true: "false", false: start === "mixed" ? "mixed" : "true" }[item.ariaChecked];
  item.ariaChecked = next;
  // Other pages of a whole list may differ from this one, so there a box that is put back still counts.
  item.toggleAttribute("data-touched", next !== start || isWhole());
  draw(item.closest(".picker"));
}

function apply(picker) {
  const names = (state) => changed(picker).filter((item) => item.ariaChecked === state).map((i) => i.dataset.name);
  if (changed(picker).length) post(picker, { action: "label", add: names("true"), remove: names("false") });
  closePopups();
}

on("popup:open", ".picker", (picker) => {
  if (picker.dataset.copyOf && !picker.children.length) {
    picker.innerHTML = document.getElementById(picker.dataset.copyOf).innerHTML;
    htmx.process(picker);
  }
  const items = selected();
  for (const item of all(picker, "[data-label]")) {
    const count = items.filter(({ dataset }) => dataset.labels.split(" ").includes(item.dataset.label)).length;
    item.ariaChecked = item.dataset.start = count === 0 ? "false" : count === items.length && !isWhole() ? "true" : "mixed";
    item.removeAttribute("data-touched");
  }
  picker.querySelector("input").value = "";
  draw(picker);
});

on("input", ".picker", draw);
on("click", ".picker [data-apply]", (button) => apply(button.closest(".picker")));

on("click", ".picker [data-label]", (item, event) => {
  toggle(item);
  if (!event.target.matches(".box")) apply(item.closest(".picker"));
});

on("click", ".picker [data-create]", (button) => {
  const name = typed(button.closest(".picker"));
  openDialog(button, "mail/labels/new", { ...targetOf(button), then: button.dataset.create, name });
});

on("keydown", ".picker input", (input, event) => {
  if (event.key !== "Enter") return;
  event.preventDefault();
  const picker = input.closest(".picker");
  const text = typed(picker).toLowerCase();
  if (!text) return changed(picker).length && apply(picker);
  const items = all(picker, '[role^="menuitem"]').filter(visible);
  (items.find((item) => item.dataset.name?.toLowerCase() === text) ?? items[0]).click();
});

// On the window, to come ahead of the menus' own keys, for which Space is a click.
addEventListener("keydown", (event) => {
  if (event.key !== " " || !event.target.matches?.(".picker [data-label]")) return;
  event.preventDefault();
  event.stopPropagation();
  toggle(event.target);
}, true);
