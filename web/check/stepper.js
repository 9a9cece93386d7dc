// Steps through the program's own changes to its board, with the line that made each.

/** @import { Model } from "../model/model.js" */
/** @import { TileTrace } from "../player/element.js" */
/** @import { Editor } from "./editor.js" */

import { playerOf } from "../player/element.js";
import { byId, make } from "../ui/dom.js";
import { say } from "./words.js";

/** @param {Model} model @param {TileTrace} player @param {Editor} editor */
export function offerStepper(model, player, editor) {
  const [earlier, later] = ["‹", "›"].map((sign) => make("button", { type: "button" }, sign));
  const slider = make("input", { type: "range", min: "0" });
  const parting = make("button", { type: "button", className: "quiet" });
  const [fact, quote] = [make("p"), make("pre", { tabIndex: 0 })];
  const root = make(
    "div",
    { id: "stepper", role: "group" },
    make("div", { className: "bar" }, earlier, later, slider, parting),
    make("div", { role: "status" }, fact, quote),
  );
  player.after(root);
  /** How many changes are done. */
  let done = 0;

  /** The play, while the player shows it. */
  const shownPlay = () => (model.showsOwnPlay ? model.finding?.verdict.play : undefined);
  const codeLines = () => model.finding?.code?.text.split(/\r\n?|\n/) ?? [];

  /** Whether the program then went on with no change to the board, where there should have been one or an end. */
  function hasStopped() {
    const play = shownPlay();
    const isLastRound = (play?.differs ?? Number.POSITIVE_INFINITY) >= (play?.round_ends.length ?? 0);
    const hasNoAnswer = ["threw", "hung"].includes(String(model.versus?.answer));
    return !!play && ((!!play.differs && play.leaves === undefined) || (hasNoAnswer && isLastRound));
  }

  function render() {
    const play = shownPlay();
    const { language, view, finding, code } = model;
    root.hidden = !play || view !== "check";
    const line = play?.changes[done - 1]?.line;
    const isAtEnd = hasStopped() && done === play?.changes.length;
    const isCurrent = finding?.code?.text === code.text;
    editor.light(isCurrent ? line : undefined, isCurrent && isAtEnd ? play.last_lines : []);
    if (!play) return;
    const count = play.changes.length;
    root.ariaLabel = slider.ariaLabel = say(language, "changes");
    earlier.ariaLabel = earlier.title = say(language, "earlier_change");
    later.ariaLabel = later.title = say(language, "later_change");
    earlier.ariaDisabled = String(done === 0);
    later.ariaDisabled = String(done === count);
    Object.assign(slider, {
      max: count,
      value: done,
      ariaValueText: say(language, "change_of", { number: done, count }),
    });
    Object.assign(parting, { hidden: !play.differs, textContent: say(language, "to_parting") });
    fact.replaceChildren(
      make("span", { className: "hint" }, `${done}/${count} `),
      line ? say(language, "made_by", { line }) : say(language, count ? "before_changes" : "no_changes"),
    );
    quote.textContent = (line && codeLines()[line - 1]?.trim()) || " ";
  }

  function showLastLines() {
    const play = shownPlay();
    const box = byId("check-lines");
    box.hidden = !hasStopped();
    if (!play) return;
    const texts = codeLines();
    const numbers = play.last_lines.toSorted((a, b) => a - b);
    const indent = Math.min(...numbers.map((number) => Math.max(0, texts[number - 1]?.search(/\S/) ?? 0)));
    const lines = numbers.map((number) => `${String(number).padStart(3)}  ${texts[number - 1]?.slice(indent) ?? ""}`);
    box.replaceChildren(
      make("p", {}, say(model.language, play.changes.length ? "last_lines" : "all_lines")),
      make("pre", { className: "output", tabIndex: 0 }, lines.join("\n")),
      ...(play.is_cut ? [make("p", { className: "hint" }, say(model.language, "recording_cut"))] : []),
    );
  }

  /** @param {number} wanted */
  function goTo(wanted) {
    const play = shownPlay();
    if (!play || !model.result) return;
    const boards = [model.result.rows, ...play.changes.map(({ rows }) => rows)];
    const count = Math.max(0, Math.min(play.changes.length, wanted));
    const round =
      count && Math.min(play.round_ends.length, 1 + play.round_ends.filter((end) => end + 1 < count).length);
    playerOf(player).versus?.peek(round, boards[count], boards[Math.max(0, count - 1)]);
    done = count;
    render();
  }

  /** The player's own controls move by rounds. */
  function followPlayer() {
    const [play, view] = [shownPlay(), playerOf(player).versus];
    if (play && view && !view.isPeeking) {
      const rounds = view.replay.roundsAt(player.step);
      done = rounds > play.round_ends.length ? play.changes.length : (play.round_ends[rounds - 1] ?? -1) + 1;
    }
    render();
  }

  earlier.onclick = () => goTo(done - 1);
  later.onclick = () => goTo(done + 1);
  slider.oninput = () => goTo(slider.valueAsNumber);
  parting.onclick = () => {
    const leaves = shownPlay()?.leaves;
    if (leaves === undefined) playerOf(player).versus?.showDifference();
    else goTo(leaves + 1);
  };
  player.addEventListener("stepchange", followPlayer);
  player.addEventListener("peekend", followPlayer);
  // Links and pictures hold whole rounds, so a board within one is shown only beside these controls.
  model.watch(["view"], () => {
    if (playerOf(player).versus?.isPeeking) playerOf(player).versus?.showRound();
  });
  model.watch(["versus", "finding", "language"], showLastLines);
  model.watch(["versus", "finding", "language", "view", "code"], followPlayer);
}
