// A page may have been made in another time zone, or kept since another day. It shows only what is true today.

import { dateAt } from "../lib/dates.js";

for (const offer of document.querySelectorAll("[data-day]")) {
  offer.toggleAttribute("hidden", offer.getAttribute("data-day") !== dateAt(Date.now()));
}
