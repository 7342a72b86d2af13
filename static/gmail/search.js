// The search box, and the panel under it that holds the search options and a filter's two steps.
import { on } from "../ui/events.js";
import { choose } from "../ui/select.js";

on("click", ".search-clear", () => {
  const input = document.getElementById("search-query");
  input.value = "";
  input.focus();
});

on("submit", ".search-box", (form, event) => {
  if (form.elements.q.value.trim()) return;
  event.preventDefault();
  event.stopPropagation();
}, true);

// A click outside closes the panel, unless all that it does is close one of the panel's own popups.
on("mousedown", ".search-scrim", (scrim, event) => {
  if (event.target === scrim && !scrim.querySelector(".popup:not([hidden])")) scrim.querySelector("[data-close]").click();
});

// Two boxes with the same data-exclusive ask for opposite things.
on("change", ".search-panel [data-exclusive]", (box) => {
  for (const other of box.form.querySelectorAll(`[data-exclusive="${box.dataset.exclusive}"]`)) {
    if (other !== box) other.checked = false;
  }
});

on("change", '.filter-forward [name="forward_to"]', (input) => (input.form.elements.forward.checked = input.value !== ""));

on("change", '.filter-label [name="label"]', (input) => {
  const row = input.closest(".filter-label");
  if (input.value !== row.dataset.newLabel) {
    row.dataset.chosen = input.value;
    row.querySelector('[type="checkbox"]').checked = input.value !== "";
    return;
  }
  choose(input.closest(".select"), row.dataset.chosen);
  row.querySelector("[hx-get]").dispatchEvent(new Event("new-label"));
});

on("change", '.filter-label [name="tab"]', (input) => {
  input.form.elements.categorized.checked = input.value !== "";
});

// The select that asked for a new label is drawn again with it, and takes the focus back.
on("htmx:oobAfterSwap", "#filter-label", (row) => row.querySelector('[role="combobox"]').focus());
