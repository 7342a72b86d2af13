// Outlook's keyboard shortcuts. The list's own keys are in list-keys.js.
import { bindShortcuts, press } from "../ui/shortcuts.js";

/** A menu can't open from a hidden button, so the Home tab comes forward first. */
const onHome = (selector) => () => {
  document.querySelector('[aria-controls="ribbon-home"]').click();
  press(`#home ${selector}`)();
};
const tool = (name) => onHome(`[aria-label="${name}"]`);
/** Menu items count too, though their menu is closed. */
const action = (name) => () => document.querySelector(`[role="menu"] [data-do="${name}"]:enabled`)?.click();

bindShortcuts([
  [["n", "Ctrl+N"], "New mail", onHome("> .primary")],
  [["r", "Ctrl+R"], "Reply", tool("Reply")],
  [["Shift+R"], "Reply all", tool("Reply all")],
  [["Shift+F"], "Forward", tool("Forward")],
  [["e"], "Archive", tool("Archive")],
  [["q"], "Mark as read", action("read")],
  [["u"], "Mark as unread", action("unread")],
  [["Insert"], "Flag or unflag", tool("Flag / Unflag")],
  [["v"], "Move to", tool("Move to")],
  [["c"], "Categorize", tool("Categorize")],
  [["j"], "Report junk", action("junk")],
  [["b"], "Snooze", tool("Snooze")],
  [["Delete"], "Delete"],
  [["Shift+Delete"], "Delete permanently"],
  [["Ctrl+Z"], "Undo"],
  [["Ctrl+A"], "Select all"],
  [["Alt+Q"], "Search"],
  [["Ctrl+Enter"], "Send"],
]);

// Quick Steps and Search go by the key's place on the keyboard, which `bindShortcuts` can't name.
document.addEventListener("keydown", (event) => {
  if (document.querySelector(".scrim") || event.repeat) return;
  // With Shift held, `key` is a symbol that differs between keyboards.
  const digit = event.ctrlKey && event.shiftKey && event.code.match(/^Digit([5-9])$/)?.[1];
  if (digit && !event.target.closest("input:not([type='checkbox']), textarea, [contenteditable]")) {
    document.querySelector(`.quick-step-menu [aria-keyshortcuts="Control+Shift+${digit}"]`)?.click();
  } else if (event.altKey && !event.ctrlKey && event.code === "KeyQ") document.getElementById("search-text")?.focus();
  else return;
  event.preventDefault();
});
