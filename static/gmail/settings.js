import { on } from "../ui/events.js";

on("click", "[data-tick-filters]", (button) => {
  for (const box of document.querySelectorAll("#filter-list input")) box.checked = button.dataset.tickFilters === "all";
});

// A last day that is typed or picked is meant, so it ticks its box.
on("change", '.vacation [name="last_day"]', (field) => {
  field.form.elements.ends.checked = field.value.trim() !== "";
});
