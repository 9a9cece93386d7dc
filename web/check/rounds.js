// Where a finding's play could not be followed: the other ways to see its rounds.

/** @import { Model } from "../model/model.js" */
/** @import { Checker } from "../wasm/checker.js" */
/** @import { Finding } from "../wasm/checker-types.js" */

import { printedOffer } from "../compare/sources.js";
import { answerOf, boardOf, ownPlayOf } from "../model/finding.js";
import { byId, linkButton, make } from "../ui/dom.js";
import { say } from "./words.js";

/** The rounds that the program printed on its counterexample. @param {Checker} checker @param {Finding} finding */
export function printsOf(checker, { verdict, puzzle }) {
  // Prints that were cut off would look like a play that stopped early.
  if (verdict.verdict !== "counterexample" || verdict.before || verdict.printed.length >= checker.most_printed())
    return undefined;
  const play = checker.printed_play(puzzle, verdict.board, verdict.printed, "output");
  return play && !play.unread_from ? { puzzle, play, answer: answerOf(verdict) } : undefined;
}

/** @param {Model} model @param {Checker} checker @param {Finding} finding @returns {HTMLElement[]} */
export function roundsOffer(model, checker, finding) {
  const { language } = model;
  const { verdict, puzzle, wasRecorded } = finding;
  const board = boardOf(finding);
  if (!board || verdict.verdict === "unjudged" || ("before" in verdict && verdict.before) || ownPlayOf(finding))
    return [];

  const prints = printsOf(checker, finding);
  if (prints) return [make("p", {}, `${say(language, "printed_rounds")} `, ...printedOffer(model, prints))];
  if (verdict.play) return [make("p", {}, say(language, "not_recorded"))];
  function open() {
    model.showBoard(/** @type {string[]} */ (board), puzzle);
    byId("compare", HTMLDetailsElement).open = true;
    byId("compare").scrollIntoView({ block: "start" });
  }
  const why = say(language, wasRecorded ? "not_followed" : "to_see_rounds");
  return [make("p", {}, why, " ", linkButton(say(language, "print_rounds"), open))];
}
