import { on } from "../ui/events.js";

on("click", "[data-tick-filters]", (button) => {
  for (const box of document.querySelectorAll("#filter-list input")) box.checked = button.dataset.tickFilters === "all";
});
