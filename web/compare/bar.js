// Under the player: where the comparison comes from. And under the box: the offer of one, if the text holds rounds.

/** @import { Mount } from "../ui/panel.js" */

import { holdsEvidence } from "../model/input.js";
import { byId, make } from "../ui/dom.js";
import "./compare.css";
import { say } from "./words.js";

/** Typing is not held up by the search for rounds. */
const REST_MS = 200;

/** @type {Mount} */
export function mount(root, model) {
  model.watch(["versus", "language", "view"], () => {
    const { versus, language, view } = model;
    const close = make("button", { type: "button", className: "quiet" }, say(language, "close"));
    close.onclick = () => {
      model.compare();
      byId("player").focus({ preventScroll: true });
    };
    const bar = make(
      "div",
      { className: "bar" },
      make("p", { className: "hint" }, versus?.note?.(language) ?? ""),
      close,
    );
    root.replaceChildren(...(versus && view !== "paint" ? [bar] : []));
  });

  const offer = make("p", { id: "printed-offer", className: "offer", hidden: true });
  byId("messages").after(offer);
  let timer = 0;
  /** The text that was in the box when each comparison was made. @type {WeakMap<object, string>} */
  const texts = new WeakMap();
  model.watch(["versus"], () => {
    if (model.versus && !texts.has(model.versus)) texts.set(model.versus, model.input.text);
  });

  /** The text and the board that were last looked at. What is there when the page opens is not news. */
  let seen = { text: model.isRestored ? model.input.text : "", selected: model.selected };

  async function look() {
    const { input, entries, selected } = model;
    const isNew = input.text !== seen.text || selected !== seen.selected;
    seen = { text: input.text, selected };
    if (entries.every((each) => each.error) || holdsEvidence(input.text)) return;
    const [{ loadChecker }, sources] = await Promise.all([import("../wasm/checker.js"), import("./sources.js")]);
    const checker = await loadChecker();
    if (input !== model.input) return;
    // In a log it is the chosen test's input. Among bare prints, it is the first.
    const logged = entries.slice(0, model.entry ? entries.indexOf(model.entry) + 1 : 0).findLast(sources.isLogged);
    const entry = logged ?? entries.find((each) => !each.error);
    if (!entry || entry.error) return;
    const isShort = input.text.length <= sources.LONGEST_PRINT;
    const play =
      isShort && checker.printed_play(entry.puzzle, entry.rows, input.text, entry.got === undefined ? "paste" : "log");
    // The text tells of a later run, so the comparison on show is no longer of the user's code.
    const { versus } = model;
    if ((play || logged) && versus && !versus.isMistake && texts.get(versus) !== input.text) model.compare();
    if (!play) return;
    const prints = { puzzle: entry.puzzle, play, answer: sources.loggedAnswer(entry) };
    if (isNew && model.view !== "paint") sources.openPrints(model, prints);
    offer.replaceChildren(...sources.printedOffer(model, prints, () => model.pick(entries.indexOf(entry))));
    offer.hidden = false;
  }
  model.watch(["input", "result", "language"], () => {
    offer.hidden = true;
    clearTimeout(timer);
    // The search for rounds is only an offer, so a failed download just leaves it out.
    timer = window.setTimeout(() => look().catch(() => {}), REST_MS);
  });
}
