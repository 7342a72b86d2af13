// The Move to and Categorize menus, whose text box narrows their choices.
import { on, visible } from "../ui/events.js";
import { reachesFurther, selected } from "./selection.js";

const choices = (picker) => [...picker.querySelectorAll(".picker-choices > button")];
const folded = (text) => text.trim().toLowerCase();

function narrow(picker) {
  const typed = folded(picker.querySelector("input").value);
  for (const choice of choices(picker)) choice.hidden = !folded(choice.textContent).includes(typed);
}

on("popup:open", ".picker", (picker) => {
  picker.querySelector("input").value = "";
  narrow(picker);
  const names = selected().map((row) => JSON.parse(row.dataset.categories));
  for (const choice of picker.querySelectorAll('[role="menuitemcheckbox"]')) {
    const having = names.filter((own) => own.includes(choice.value)).length;
    choice.setAttribute("aria-checked", !having ? "false" : having === names.length && !reachesFurther() ? "true" : "mixed");
  }
});

on("input", ".picker", narrow);

on("keydown", ".picker > input", (input, event) => {
  if (event.key !== "Enter" || !input.value.trim()) return;
  event.preventDefault();
  const shown = choices(input.parentElement).filter(visible);
  const exact = shown.find((choice) => folded(choice.textContent) === folded(input.value));
  (exact ?? shown[0] ?? input.parentElement.querySelector("[data-typed]")).click();
});
