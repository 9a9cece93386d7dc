// The box: its text, and marks behind the rows of the chosen board.

/** @import { Model } from "../model/model.js" */
/** @import { Place } from "../wasm/types.js" */

import { rangesOf } from "../model/selection.js";
import { byId, make } from "../ui/dom.js";
import { fillBox } from "../ui/text-box.js";
import { acceptEdits } from "./edits.js";

const box = byId("board", HTMLTextAreaElement);

/** @param {Place} place */
export function selectPlace(place) {
  const [[start, end]] = rangesOf(box.value, [place]);
  // A browser scrolls to the caret when the box takes the focus, but not to a selection.
  box.blur();
  box.setSelectionRange(start, start);
  box.focus();
  box.setSelectionRange(start, end);
}

/** @param {Model} model */
export function showBox(model) {
  const marks = byId("marks");
  box.onscroll = () => {
    marks.style.translate = `${-box.scrollLeft}px ${-box.scrollTop}px`;
  };
  acceptEdits(model, box);

  model.watch(["input", "entry"], () => {
    const { text } = model.input;
    fillBox(box, text);
    const spans = rangesOf(text, model.entry?.places ?? []);
    // Only the marked lines are laid out a second time.
    let at = spans.length ? text.slice(0, spans[0][0]).lastIndexOf("\n") + 1 : 0;
    marks.style.setProperty("--lines", String(text.slice(0, at).split("\n").length - 1));
    const parts = spans.flatMap(([start, end]) => {
      const before = text.slice(at, start);
      at = end;
      return [before, make("mark", {}, text.slice(start, end))];
    });
    marks.replaceChildren(...parts);
  });
  // While the user types, the caret decides what is in sight.
  model.watch(["entry"], () => document.activeElement === box || requestAnimationFrame(reveal));
  box.onpaste = () => setTimeout(reveal);

  function reveal() {
    const first = marks.querySelector("mark");
    if (!first) return;
    const [mark, frame] = [first, box].map((each) => each.getBoundingClientRect());
    if (mark.top < frame.top || mark.top > frame.bottom - 40) box.scrollTop += mark.top - frame.top - 8;
    if (mark.left < frame.left || mark.left > frame.right - 80) box.scrollLeft += mark.left - frame.left - 48;
  }
}
