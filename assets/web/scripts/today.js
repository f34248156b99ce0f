// Leaves a page that means today for that of the visitor's own date, before it is drawn.

import { withLocalDate, localDate } from "./visitor/date.js";

if (document.currentScript?.dataset.shown !== localDate()) {
  document.documentElement.hidden = true;
  location.replace(withLocalDate(location.pathname));
}
