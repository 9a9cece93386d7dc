// Starts the page: makes the model, and fills each part of the page from the view that is open.

/** @import { Notice, View } from "../model/model.js" */
/** @import { Page, Parts } from "../ui/page.js" */

import { effect } from "@preact/signals-core";
import { html, nothing } from "lit-html";
import { say } from "../locales/page.js";
import { Model, storedLanguage } from "../model/model.js";
import { Shelf } from "../model/storage.js";
import { TileTrace } from "../player/element.js";
import { createShare } from "../share/panel.js";
import { byId } from "../ui/dom.js";
import { lazy } from "../ui/lazy.js";
import { Screen } from "../ui/screen.js";
import { mount, remark, speaker } from "../ui/view.js";
import { describe } from "../wasm/problems.js";
import { parse_boards } from "../wasm/reader.js";
import { init, puzzleOf, solve } from "../wasm/solver.js";
import { followAddress } from "./address.js";
import { answerLine, comparisonLine } from "./answer.js";
import { createCourse } from "./course.js";
import { createEditor } from "./editor.js";
import { addFont } from "./font.js";
import { createMethod } from "./method.js";
import { showSource } from "./source.js";
import { createWatch } from "./watch.js";

const shelves = { tab: new Shelf(() => sessionStorage), shared: new Shelf(() => localStorage) };
const language = storedLanguage(shelves, navigator.language);

/** Browsers compile wasm on first use, and optimise it once it is hot. Better now than during the first paste. */
function warmUp() {
  const alphabet = "ABCDEFGHIJKLMNOPQRSTUVWXYZ".padEnd(60, ".");
  const rows = [alphabet, ...Array(40).fill(".".repeat(60)), alphabet];
  parse_boards(rows.join("\n"));
  solve(rows, puzzleOf(rows));
}

/** @param {Model} model */
function header(model) {
  const t = speaker(model, say);
  const other = model.language === "ko" ? "en" : "ko";
  const current = model.view === "paint" ? "watch" : model.view;
  return html`<nav id="views">${
    /** @type {const} */ (["watch", "check", "share"]).map(
      (view) =>
        html`<button type="button" value=${view} aria-current=${view === current} @click=${() => (model.view = view)}>${t(view)}</button>`,
    )
  }</nav>
    <button id="language" type="button" lang=${other} @click=${() => model.setLanguage(other)}>${t("other_language")}</button>`;
}

/** @param {Page} page @param {Parts} watch @returns {() => Parts} those of the view that is open */
function loadViews(page, watch) {
  /** @type {Record<View, () => { value?: Parts, failure?: Notice }>} */
  const views = {
    watch: () => ({ value: watch }),
    paint: lazy(async () => ({ ...watch, ...createEditor(page) })),
    check: lazy(async () => (await import("../check/panel.js")).createCheck(page)),
    share: lazy(async () => createShare(page)),
  };
  return () => {
    const { value, failure } = views[page.model.view]();
    const cover = () => html`${remark("nothing", failure?.(page.model.language))}`;
    return value ?? { panel: () => nothing, cover };
  };
}

function start() {
  customElements.define("tile-trace", TileTrace);
  const model = new Model(shelves, language);
  const screen = new Screen(model, byId("player", TileTrace));
  const page = { model, screen };
  const isFirstVisit = !location.hash && !model.canUndo && model.input.origin === "example" && model.view === "watch";
  const openLink = followAddress(page, shelves.tab);
  const loadCourse = lazy(async () => createCourse(page, openLink));
  let hasPlayed = false;
  function course() {
    const { isPlayed, view } = model;
    hasPlayed ||= isPlayed;
    // A game needs no course, so a failed download just leaves that out.
    const loaded = hasPlayed && view === "watch" ? loadCourse().value : undefined;
    return isPlayed || loaded?.isOnLesson() ? loaded : undefined;
  }

  const parts = loadViews(page, createWatch(page, course));
  mount(byId("header"), () => header(model));
  for (const part of /** @type {const} */ (["tabs", "panel", "finding"])) mount(byId(part), () => parts()[part]?.());
  showSource(page, () => parts().beside?.());
  const method = lazy(async () => createMethod(page));
  function methodBar() {
    const { value, failure } = model.method ? method() : {};
    return value?.() ?? remark("error", failure?.(model.language));
  }
  mount(byId("stage-head"), () => [
    answerLine(page),
    parts().head?.(),
    methodBar(),
    course()?.bar(),
    comparisonLine(page),
  ]);
  mount(screen.element, () => parts().caption?.());
  mount(byId("stage-rest"), () => {
    const cover = parts().cover?.() ?? (model.result ? undefined : remark("nothing", say(model.language, "nothing")));
    byId("stage").classList.toggle("covered", !!cover);
    screen.element.hidden = !!cover;
    return cover ?? course()?.ending();
  });
  const app = byId("app");
  effect(() => {
    document.documentElement.lang = model.language;
    document.title = `tiletrace: ${say(model.language, "tagline")}`;
    app.dataset.view = model.view;
    app.classList.toggle("outdated", !!model.outdated);
    app.classList.toggle("shows-result", model.check.showsResult);
  });

  // Other tabs store their draft at each keystroke, which changes no figure. No key means that all was cleared.
  addEventListener("storage", ({ key }) => (key === null || key.endsWith(".figures")) && model.figures.load());
  byId("failure").remove();
  app.hidden = false;
  if (isFirstVisit && !matchMedia("(prefers-reduced-motion: reduce)").matches) screen.player.playback.play(true);
  setTimeout(warmUp, 100);
  addFont();
}

init().then(start, (error) =>
  Object.assign(byId("failure"), { className: "known", lang: language, textContent: describe(error, language) }),
);
