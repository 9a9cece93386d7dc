// "Put it in a post": asks where the post lives, and gives what works there.

/** @import { Figures } from "../model/figures.js" */
/** @import { Mount } from "../ui/panel.js" */
/** @import { Post } from "./snippets.js" */

import { say as sayOfPlayer } from "../locales/player.js";
import { playerOf } from "../player/element.js";
import { byId, localize } from "../ui/dom.js";
import { offerFiles } from "./files.js";
import { offerNotes } from "./notes.js";
import "./panel.css";
import { offerEmbedOptions } from "./embed-options.js";
import markup from "./panel.html?raw";
import { offerPictures } from "./pictures.js";
import { say } from "./words.js";

/**
 * What the parts of the panel share.
 * @typedef {object} Desk
 * @property {Parameters<Mount>[1]} model
 * @property {Parameters<Mount>[2]} player
 * @property {Figures} figures
 * @property {() => Post | undefined} post what the player shows now
 * @property {(listener: () => void) => void} watch calls it now, and whenever that may have changed while the panel is open
 */

/** @type {Mount} */
export function mount(root, model, player) {
  root.innerHTML = markup;

  /** @returns {Post | undefined} */
  function post() {
    const { result, language, versus, notes } = model;
    if (!result) return undefined;
    const { puzzle, rows, answer } = result;
    const title = `${sayOfPlayer(language, puzzle)} ${rows.length}x${rows[0].length}`;
    const comparison = playerOf(player).versus?.replay;
    const finding = comparison ? `${comparison.titles(language)[0]}. ${comparison.sentence(language)}` : "";
    const summary = `${say(language, "summary", { title, answer: answer === "" ? '""' : answer })} ${finding}`.trim();
    return {
      puzzle,
      rows,
      step: player.step,
      point: player.point,
      speed: playerOf(player).playback.speed,
      versus,
      notes,
      language,
      ...model.post,
      title,
      summary,
    };
  }

  /** @type {Desk["watch"]} */
  function watch(listener) {
    // The player tells of a new board while the model is still telling its other watchers.
    const call = () => model.view === "share" && player.result === model.result && listener();
    for (const type of ["stepchange", "pointchange"]) player.addEventListener(type, call);
    playerOf(player).controls.speed.addEventListener("change", call);
    model.watch(["result", "versus", "figure", "notesPage", "language", "view", "post"], call);
  }

  const theme = byId("share-theme", HTMLSelectElement);
  const autoplay = byId("share-autoplay", HTMLInputElement);
  for (const radio of byId("share-place").querySelectorAll("input")) radio.checked = radio.value === model.post.place;
  [theme.value, autoplay.checked] = [model.post.theme, model.post.autoplay];
  byId("share-place").onchange =
    theme.onchange =
    autoplay.onchange =
      () => {
        const place = String(root.querySelector("[name=place]:checked")?.getAttribute("value"));
        model.set({ post: { place, theme: theme.value, autoplay: autoplay.checked } });
      };
  model.watch(["language"], () => localize(root, say, model.language));
  model.watch(["result"], () => {
    byId("share-content").hidden = !model.result;
    byId("share-nothing").hidden = !!model.result;
  });
  model.watch(["notesSaving", "language"], () => {
    const { notesSaving, language } = model;
    const isSaved = notesSaving === "saved" || notesSaving === "without_steps";
    byId("share-saving").textContent = isSaved ? "" : say(language, `saving_${notesSaving}`);
  });
  // The page's player is the preview.
  model.watch(["view", "post"], () => player.setAttribute("theme", model.view === "share" ? model.post.theme : "auto"));

  const desk = { model, player, figures: model.figures, post, watch };
  offerNotes(desk);
  offerPictures(desk);
  offerFiles(desk);
  offerEmbedOptions(desk);
}
