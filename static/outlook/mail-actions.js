// A button with data-do posts that action, with its value, for its own row or else for the selection.
// With data-once="mark" it is a toggle: it posts data-else when no selected message has the mark.
import { on } from "../ui/events.js";
import { box, hasMark, numbers, reachesFurther, selected } from "./selection.js";

// Requests from one source wait for each other, and a redraw replaces this one, so a double click acts once.
export const REDRAW = { source: "#notice", target: "#app" };

export function post(action, value = "", row = null) {
  const form = document.getElementById("selection");
  const whole = form.elements.whole.value;
  const chosen = row ? { messages: box(row).value } : whole ? { whole } : { messages: numbers() };
  htmx.ajax("POST", "owa/act", { ...REDRAW, values: { action, value, list: form.elements.list.value, ...chosen } });
}

on("click", "[data-do]", (button) => {
  const { do: action, once, else: otherwise, typed } = button.dataset;
  if (button.getAttribute("aria-checked") === "true") return post("uncategorize", button.value);
  const undone = once && selected().length && !reachesFurther() && !selected().some((row) => hasMark(row, once));
  const value = typed === undefined ? button.value : button.closest(".picker").querySelector("input").value;
  post(undone ? otherwise : action, value, button.closest(".mail-row"));
});

on("click", "[data-answer]", (button) => {
  const query = new URLSearchParams({ parent: numbers()[0], mode: button.dataset.answer });
  htmx.ajax("GET", `owa/compose/new?${query}`, REDRAW);
});
