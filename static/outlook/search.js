// A change of scope repeats the search that is shown.
import { on } from "../ui/events.js";

on("change", ".search-box.searching [name='scope']", (input) => input.form.requestSubmit());
