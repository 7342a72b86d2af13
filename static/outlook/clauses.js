// Rows of conditions and actions (templates/outlook/rules/clause.html): their chips, removal and focus.
import { on, visible } from "../ui/events.js";

function addChip(input) {
  const text = input.value.trim();
  if (!text) return;
  const template = input.parentElement.querySelector("template");
  const chip = template.content.firstElementChild.cloneNode(true);
  chip.querySelector("input").value = chip.querySelector("span").textContent = text;
  chip.querySelector("button").setAttribute("aria-label", `Remove ${text}`);
  template.before(chip);
  input.value = "";
}

on("keydown", "[data-chip-input]", (input, event) => {
  if (event.isComposing) return;
  if (event.key === "Backspace" && !input.value) [...input.parentElement.querySelectorAll(".clause-chip")].at(-1)?.remove();
  if (event.key !== "Enter") return;
  event.preventDefault();
  addChip(input);
});

on("keydown", ".clause-new > input", (input, event) => {
  if (event.key !== "Enter" || event.isComposing) return;
  event.preventDefault();
  input.parentElement.querySelector(":scope > button").click();
});

on("click", ".clause-chips", (box) => box.querySelector("[data-chip-input]").focus());

on("click", "[data-remove-chip]", (button) => {
  button.closest(".clause").querySelector("[data-chip-input]")?.focus();
  button.closest(".clause-chip").remove();
});

on("click", "[data-remove-clause]", (button) => {
  button.closest(".clauses").nextElementSibling.focus();
  button.closest(".clause").remove();
});

// The server draws a row anew, which would drop the focus. It goes to what is to be filled in next.
document.addEventListener("htmx:afterSettle", () => {
  for (const row of document.querySelectorAll(".clause[data-fresh]")) {
    row.removeAttribute("data-fresh");
    row.closest("form").querySelector("[data-error]").textContent = "";
    [".clause-new input", ".clause-value :is(input, button)", "button"]
      .map((selector) => [...row.querySelectorAll(selector)].find(visible))
      .find(Boolean)
      .focus();
  }
});
