// Keyboard shortcuts and the dialog that lists them. A skin gives rows of [keys, description, action].
// Keys are alternatives such as "e", "Shift+I", "Ctrl+Z" (which Cmd matches too) or the sequence "g i".
// A row with no action is only listed, since the control that has the focus handles it.
import { enterDialog } from "./dialogs.js";
import { element } from "./elements.js";
import { visible } from "./events.js";

const TYPING = 'input:not([type="checkbox"], [type="radio"]), textarea, [contenteditable], [data-editor], [role="grid"]';

/** An action that clicks the first usable control that one of the selectors finds. */
export const press = (...selectors) => () =>
  selectors.flatMap((selector) => [...document.querySelectorAll(selector)]).find((c) => visible(c) && !c.disabled)?.click();

function nameOf({ key, ctrlKey, metaKey, shiftKey }) {
  const letter = /^[a-z]$/i.test(key);
  const modifiers = `${ctrlKey || metaKey ? "Ctrl+" : ""}${shiftKey && (letter || key.length > 1) ? "Shift+" : ""}`;
  return modifiers + (letter ? (modifiers ? key.toUpperCase() : key.toLowerCase()) : key);
}

function showHelp(rows) {
  const spell = (keys) => keys.map((key) => key.replace(" ", " then ")).join(" or ");
  const lines = rows.map(([keys, text]) => element("div", {}, element("dt", {}, spell(keys)), element("dd", {}, text)));
  const close = element("button", { type: "button", class: "button", "data-close": "" }, "Close");
  const dialog = element("div", { class: "dialog shortcuts", role: "dialog", "aria-modal": "true", "aria-label": "Keyboard shortcuts" },
    element("h2", {}, "Keyboard shortcuts"), element("dl", {}, ...lines), element("div", { class: "dialog-actions" }, close));
  document.getElementById("dialog").append(element("div", { class: "scrim" }, dialog));
  enterDialog();
}

export function bindShortcuts(given, enabled = () => true) {
  const rows = [...given, [["?"], "Show this list", () => showHelp(rows)]];
  const actions = new Map(rows.flatMap(([keys, , action]) => keys.map((key) => [key, action])));
  let prefix = "";
  document.addEventListener("keydown", (event) => {
    if (["Shift", "Control", "Meta"].includes(event.key)) return;
    const name = prefix + nameOf(event);
    prefix = "";
    if (event.defaultPrevented || event.altKey || event.isComposing || !enabled() || event.target.closest(TYPING)) return;
    if ([...document.querySelectorAll(".scrim, .popup:not([hidden])")].some(visible)) return;
    if ([...actions.keys()].some((keys) => keys.startsWith(`${name} `))) prefix = `${name} `;
    else if (actions.get(name)) actions.get(name)();
    else return;
    event.preventDefault();
  });
}
