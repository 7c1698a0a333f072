// The page that a code's link opens. Nothing happens until the player agrees.

import { find } from "../lib/dom.js";
import { join } from "./joining.js";
import { say } from "./notices.js";

const code = location.hash.slice(1);
const question = find("#question", HTMLElement);
const agree = find("#join", HTMLButtonElement);
const notice = find("#joined", HTMLElement);

if (/^\w{5}-\w{5}$/.test(code)) {
  find("#code", HTMLElement).textContent = code;
  question.hidden = false;
} else {
  say(notice, "This link has no code in it. Get a new one from Your data on your other device.", true);
}

agree.addEventListener("click", async () => {
  if (!(await join(code, agree, notice))) return;
  question.hidden = true;
  const onward = find("#onward", HTMLElement);
  onward.hidden = false;
  onward.querySelector("a")?.focus();
});
// Another link opened in this tab differs only in its fragment.
window.addEventListener("hashchange", () => location.reload());
