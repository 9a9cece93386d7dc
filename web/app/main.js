// Starts the page: makes the model, and hands it to each view.

import { Model, storedLanguage } from "../model/model.js";
import { Shelf } from "../model/storage.js";
import { TileTrace } from "../player/element.js";
import { byId } from "../ui/dom.js";
import { describe } from "../wasm/problems.js";
import { parse_boards } from "../wasm/reader.js";
import { init, puzzleOf, solve } from "../wasm/solver.js";
import { followAddress } from "./address.js";
import { showAnswer } from "./answer.js";
import { showBoards } from "./boards.js";
import { showBox } from "./box.js";
import { acceptFiles } from "./files.js";
import { showLanguage } from "./language.js";
import { showMessages } from "./messages.js";
import { showTools } from "./tools.js";
import { showViews } from "./views.js";

const shelves = { tab: new Shelf(() => sessionStorage), shared: new Shelf(() => localStorage) };
const language = storedLanguage(shelves, navigator.language);

/** Browsers compile wasm on first use, and optimise it once it is hot. Better now than during the first paste. */
function warmUp() {
  const alphabet = "ABCDEFGHIJKLMNOPQRSTUVWXYZ".padEnd(60, ".");
  const rows = [alphabet, ...Array(40).fill(".".repeat(60)), alphabet];
  parse_boards(rows.join("\n"));
  solve(rows, puzzleOf(rows));
}

function start() {
  const model = new Model(shelves, language);
  const player = byId("player", TileTrace);
  showTools(model);
  showLanguage(model, player);
  showBox(model);
  showMessages(model);
  showBoards(model);
  showAnswer(model, player);
  showViews(model, player);
  acceptFiles(model);
  followAddress(model, player, shelves.tab);
  // Other tabs store their draft at each keystroke, which changes no figure. No key means that all was cleared.
  addEventListener("storage", ({ key }) => (key === null || key.endsWith(".figures")) && model.refresh());
  byId("failure").remove();
  byId("app").hidden = false;
  setTimeout(warmUp, 100);
}

init().then(start, (error) =>
  Object.assign(byId("failure"), { className: "known", lang: language, textContent: describe(error, language) }),
);
