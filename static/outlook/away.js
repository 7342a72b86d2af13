// In the automatic replies form, each part wakes with the check box that it depends on.
import { on } from "../ui/events.js";

on("change", '.away input[type="checkbox"]', (box) => {
  box.form.querySelector(`[data-needs="${box.name}"]`)?.toggleAttribute("inert", !box.checked);
});
