// Calendars. A field is a [data-today] whose first input holds the date. Its .calendar is a popup, as in {% date_field %},
// or always in view. Days are UTC midnights, so the browser's zone and clock play no part.
import { element } from "./elements.js";
import { on } from "./events.js";
import { closePopups } from "./popups.js";

const DAY = 86_400_000;
const STEPS = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -7, ArrowDown: 7 };
const iso = (day) => day.toISOString().slice(0, 10);
const words = (day, parts) => day.toLocaleDateString("en-US", { timeZone: "UTC", ...parts });
const addDays = (day, days) => new Date(day.getTime() + days * DAY);
const SPELLINGS = {
  ymd: (day) => iso(day).replaceAll("-", "/"),
  mdy: (day) => words(day, {}),
  long: (day) => words(day, { dateStyle: "medium" }),
};

function addMonths(day, months) {
  const last = new Date(Date.UTC(day.getUTCFullYear(), day.getUTCMonth() + months + 1, 0));
  return addDays(last, Math.min(0, day.getUTCDate() - last.getUTCDate()));
}

/** Only where the calendar opens hangs on this guess: the server reads what was typed. */
function typedDay(field) {
  const text = field.querySelector("input").value.trim().replace(/(\d)(st|nd|rd|th)/, "$1");
  if (!/\b(19|2\d)\d\d\b/.test(text)) return null;
  const day = new Date(`${text.replace(/^(\d+)\.(\d+)\.(\d{4})$/, "$3/$2/$1").replaceAll("-", "/")} 00:00 UTC`);
  return Number.isNaN(day.getTime()) ? null : day;
}

/** Draw the month of `cursor`, which becomes the grid's tab stop. Six weeks always, so the buttons stay put. */
function draw(field, cursor) {
  const chosen = typedDay(field);
  const first = addDays(cursor, 1 - cursor.getUTCDate());
  const week = (n) => Array.from({ length: 7 }, (_, at) => addDays(first, 7 * n + at - first.getUTCDay()));
  const heading = (day) =>
    element("span", { role: "columnheader", "aria-label": words(day, { weekday: "long" }) }, words(day, { weekday: "narrow" }));
  const cell = (day) =>
    element("button", {
      type: "button",
      role: "gridcell",
      class: day.getUTCMonth() === cursor.getUTCMonth() ? "" : "outside",
      tabindex: iso(day) === iso(cursor) ? 0 : -1,
      "data-day": iso(day),
      "aria-label": words(day, { dateStyle: "long" }),
      "aria-selected": chosen !== null && iso(day) === iso(chosen),
      "aria-current": iso(day) === field.dataset.today && "date",
    }, day.getUTCDate());
  const rows = [week(0).map(heading), ...[0, 1, 2, 3, 4, 5].map((n) => week(n).map(cell))];
  const title = words(cursor, { month: "long", year: "numeric" });
  const grid = field.querySelector('[role="grid"]');
  grid.setAttribute("aria-label", title);
  grid.replaceChildren(...rows.map((cells) => element("span", { role: "row" }, ...cells)));
  field.querySelector(".calendar-month").textContent = title;
}

const fieldOf = (part) => part.closest("[data-today]");
const drawTyped = (field) => draw(field, typedDay(field) ?? new Date(field.dataset.today));
const cursorCell = (field) => field.querySelector('[role="gridcell"][tabindex="0"]');
const cursorDay = (field) => new Date(cursorCell(field).dataset.day);

on("popup:open", ".date-field", (field) => {
  drawTyped(field);
  queueMicrotask(() => cursorCell(field).focus());
});

document.addEventListener("htmx:afterSettle", () => {
  for (const grid of document.querySelectorAll(".calendar:not(.popup) > .calendar-days:empty")) drawTyped(fieldOf(grid));
});

on("input", "[data-today]:not(.date-field)", (field, { target }) => {
  if (target === field.querySelector("input")) draw(field, typedDay(field) ?? cursorDay(field));
});

on("click", ".calendar [data-months]", (button) => {
  const field = fieldOf(button);
  draw(field, addMonths(cursorDay(field), Number(button.dataset.months)));
});

on("click", ".calendar [data-day]", (button) => {
  const field = fieldOf(button);
  const input = field.querySelector("input");
  input.value = SPELLINGS[field.dataset.spelling](new Date(button.dataset.day));
  closePopups(field);
  for (const type of ["input", "change"]) input.dispatchEvent(new Event(type, { bubbles: true }));
  if (!button.isConnected) cursorCell(field).focus();
});

on("keydown", '.calendar [role="gridcell"]', (cell, event) => {
  const field = fieldOf(cell);
  const day = new Date(cell.dataset.day);
  const days = { ...STEPS, Home: -day.getUTCDay(), End: 6 - day.getUTCDay() }[event.key];
  const months = { PageUp: -1, PageDown: 1 }[event.key];
  if (days === undefined && !months) return;
  event.preventDefault();
  draw(field, months ? addMonths(day, months * (event.shiftKey ? 12 : 1)) : addDays(day, days));
  cursorCell(field).focus();
});
