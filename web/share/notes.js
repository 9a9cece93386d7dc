// The author's own words and marks for the step on show.

/** @import { Mark } from "../player/still.js" */
/** @import { Desk } from "./panel.js" */

import { showExtras } from "../model/extras.js";
import { notesOf } from "../model/notes.js";
import { playerOf } from "../player/element.js";
import { LONGEST_NOTE, LONGEST_NOTES } from "../player/limits.js";
import { readMark, writeMark } from "../player/still.js";
import { byId } from "../ui/dom.js";
import { offerDrawing } from "./drawing.js";
import { Field } from "./field.js";
import { say } from "./words.js";

/** @param {Mark[]} marks */
const spell = (marks) => marks.map(writeMark).join("; ") || undefined;

/** @param {Desk} desk */
export function offerNotes({ model, player, figures, watch }) {
  const [marks, noCaption, noCoordinates] = ["marks", "no-caption", "no-coordinates"].map((id) =>
    byId(`share-${id}`, HTMLInputElement),
  );
  const caption = byId("share-caption", HTMLTextAreaElement);
  const { notebook } = model;
  const marksKey = () => `marks ${player.step}`;
  /** A caption belongs to its step. One that is stored for a pointed tile can be edited while that tile is pointed at. */
  const captionedTile = () => (`caption ${player.step}${player.point}` in notebook.page.notes && player.point) || "";
  const captionKey = () => `caption ${player.step}${captionedTile()}`;

  /** Cells may stand in brackets, as people write them. @param {string} text */
  function readMarks(text) {
    const items = text.split(";").filter((item) => item.trim());
    const read = items.map((item) => readMark(item.replace(/[()[\]]/g, " "), model.result?.rows ?? []));
    return { good: read.filter((mark) => !!mark), bad: items.filter((_, at) => !read[at]) };
  }
  const shownMarks = () => readMarks(notebook.page.notes[marksKey()] ?? "").good;
  const badMarks = () => notebook.page.unshown[marksKey()] ?? undefined;
  /** @param {Mark[]} own */
  function keepMarks(own) {
    marksField.isRefused = !notebook.write("drawing", marksKey(), spell(own), badMarks());
    // A stroke that was refused is still on the player, as its preview.
    showExtras(player, model, model.language);
    render();
  }
  /** @param {string} text */
  function typeMarks(text) {
    if (text.length > LONGEST_NOTES) return false;
    const { good, bad } = readMarks(text);
    return notebook.write("typing", marksKey(), spell(good), bad.join(";").trim() || undefined);
  }

  marks.onfocus = caption.onfocus = noCaption.onfocus = () => player.pause();
  const marksField = new Field(marks, typeMarks, render);
  const captionField = new Field(
    caption,
    (text) => notebook.write("typing", captionKey(), text.trim() || undefined),
    render,
  );
  noCaption.onchange = () => {
    const { notes, unshown } = notebook.page;
    if (noCaption.checked) notebook.write("setting", captionKey(), "", notes[captionKey()] ?? undefined);
    else notebook.write("setting", captionKey(), unshown[captionKey()] ?? undefined);
  };
  noCoordinates.onchange = () => notebook.write("setting", "coordinates", noCoordinates.checked ? "none" : undefined);
  byId("share-unmark").onclick = () => keepMarks(shownMarks().slice(0, -1));
  byId("share-stored").onclick = () => notebook.showOwn();
  byId("share-store").onclick = () => notebook.keepLinked();

  function render() {
    const { language, result } = model;
    const { replay } = playerOf(player);
    if (!replay || !result) return;
    const { notes, unshown } = notebook.page;
    const [own, bad, tile] = [notes[captionKey()], badMarks(), captionedTile()];
    marksField.fill(figures.key + marksKey(), [notes[marksKey()], bad].filter(Boolean).join("; "));
    captionField.fill(figures.key + captionKey(), (own === "" ? unshown[captionKey()] : own) ?? "");
    const tooLong = say(language, "note_too_long", { limit: LONGEST_NOTE, total: LONGEST_NOTES });
    const badMark = bad ? say(language, "bad_mark", { mark: bad }) : "";
    byId("share-marks-fault").textContent = marksField.isRefused ? tooLong : badMark;
    byId("share-caption-fault").textContent = captionField.isRefused ? tooLong : "";
    byId("share-caption-label").textContent = say(language, tile ? "caption_pointed" : "caption", { tile });
    caption.placeholder = replay.timeline.plainCaption(language, player.step, replay.pairAt(player.step, tile));
    byId("share-caption-help").hidden = !model.versus;
    noCaption.checked = own === "";
    noCoordinates.checked = notes.coordinates === "none";
    byId("share-other-notes").hidden = !notebook.hidesOwn;
  }
  watch(render);

  offerDrawing(model, player, {
    marks: shownMarks,
    preview: (own) =>
      player.setAttribute("marks", notesOf({ ...notebook.page.notes, [marksKey()]: spell(own) }).marks ?? ""),
    keep: keepMarks,
  });
}
