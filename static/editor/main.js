// The mail editor that every skin shares: a form[data-editor] built from templates/editor/.
import "./editor.js";
import "./files.js";
import "./format.js";
import "./links.js";
import "./recipients.js";
import "./signature.js";
import "./suggestions.js";
import "./dialogs.js";
