// The Gmail skin's behaviour, one import for each area.
import "./nav.js";
