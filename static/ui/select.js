// The {% select %} tag. Its hidden input fires "change" as a native control would.
import { on } from "./events.js";

/** Choose the option with this value in a .select. */
export function choose(select, value) {
  for (const option of select.querySelectorAll('[role="option"]')) {
    option.setAttribute("aria-selected", option.dataset.value === value);
    if (option.dataset.value === value) select.querySelector("button > span").textContent = option.textContent;
  }
  const input = select.querySelector("input");
  input.value = value;
  input.dispatchEvent(new Event("change", { bubbles: true }));
}

on("click", '.select [role="option"]', (option) => choose(option.closest(".select"), option.dataset.value));
