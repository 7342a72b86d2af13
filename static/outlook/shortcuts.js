// Outlook's keyboard shortcuts. The list's own keys are in list-keys.js.
import { bindShortcuts, press } from "../ui/shortcuts.js";

const tool = (name) => press(`#home [aria-label="${name}"]`);
/** Menu items count too, though their menu is closed. */
const action = (name) => () => document.querySelector(`[role="menu"] [data-do="${name}"]:enabled`)?.click();

bindShortcuts([
  [["n", "Ctrl+N"], "New mail", press("#home > .primary")],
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
