// The Gmail skin's behaviour, one import for each area.
import "../ui/main.js";
import "./compose.js";
import "./nav.js";
import "./pickers.js";
import "./rows.js";
import "./toolbar.js";
import "./search.js";
import "./conversation.js";
import "./settings.js";
import "./tasks.js";
import "./shortcuts.js";
