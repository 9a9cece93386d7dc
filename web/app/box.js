// The box: its text, and marks behind the rows of the chosen board.

/** @import { Model } from "../model/model.js" */
/** @import { Place } from "../wasm/types.js" */

import { byId, make } from "../ui/dom.js";
import { bindBox, fillBox } from "../ui/text-box.js";

const box = byId("board", HTMLTextAreaElement);

/**
 * The reader counts lines and code points, where the box counts UTF-16 units.
 * @param {string} text
 * @param {Place[]} places
 * @returns {[start: number, end: number][]} in the order of the text
 */
function offsetsOf(text, places) {
  let [at, line, column] = [0, 1, 1];
  /** @param {() => boolean} isShort */
  function advance(isShort) {
    for (; at < text.length && isShort(); at += Number(text.codePointAt(at)) > 0xffff ? 2 : 1) {
      if ("\n\u0085\u2028\u2029".includes(text[at])) [line, column] = [line + 1, 1];
      else column++;
    }
    return at;
  }
  return places
    .toSorted((a, b) => a.line - b.line || a.column - b.column)
    .map(({ length, ...start }) => [
      advance(() => line < start.line || (line === start.line && column < start.column)),
      advance(() => length-- > 0),
    ]);
}

/** @param {Place} place */
export function selectPlace(place) {
  const [[start, end]] = offsetsOf(box.value, [place]);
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
  bindBox(box, model, () => !!model.input.origin);

  model.watch(["input", "entry"], () => {
    const { text } = model.input;
    fillBox(box, text);
    const spans = offsetsOf(text, model.entry?.places ?? []);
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
  document.onpaste = ({ target }) => {
    // A paste with nothing in focus is meant for the box.
    if (document.activeElement === document.body && model.view === "watch") box.focus();
    else if (target !== box) return;
    setTimeout(reveal);
  };

  function reveal() {
    const first = marks.querySelector("mark");
    if (!first) return;
    const [mark, frame] = [first, box].map((each) => each.getBoundingClientRect());
    if (mark.top < frame.top || mark.top > frame.bottom - 40) box.scrollTop += mark.top - frame.top - 8;
    if (mark.left < frame.left || mark.left > frame.right - 80) box.scrollLeft += mark.left - frame.left - 48;
  }
}
