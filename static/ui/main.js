// The behaviour that every page has. Modules listen on the document, so swapped-in markup needs no set-up.
import "../apps/sheets.js";
import "./busy.js";
import "./date.js";
import "./dialogs.js";
import "./errors.js";
import "./place.js";
import "./popups.js";
import "./select.js";
import "./swap.js";
import "./tooltips.js";
