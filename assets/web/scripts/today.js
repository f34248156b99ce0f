// Redirects an undated daily page to the visitor's local date, before the page is drawn.

import { localDate } from "./game/days.js";
import { withDate } from "./visitor/date.js";

const shown = document.currentScript?.dataset.shown;
if (shown !== localDate()) {
  document.documentElement.hidden = true;
  // With `#today`, a day's page puts the undated address back, so that a bookmark moves on.
  location.replace(withDate(location.pathname) + (shown ? "#today" : ""));
}
