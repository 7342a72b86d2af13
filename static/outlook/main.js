// The Outlook skin's behaviour, one import for each area.
import "../ui/main.js";
import "./ribbon-tabs.js";
import "./folders.js";
import "./compose.js";
import "./drag.js";
import "./away.js";
import "./search.js";
import "./list-keys.js";
import "./pickers.js";
import "./clauses.js";
import "./shortcuts.js";
