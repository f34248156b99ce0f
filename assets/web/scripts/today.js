// Redirects an undated daily page to the visitor's local date, before the page is drawn.

import { withLocalDate, localDate } from "./visitor/date.js";

if (document.currentScript?.dataset.shown !== localDate()) {
  document.documentElement.hidden = true;
  location.replace(withLocalDate(location.pathname));
}
