// Puts the program's own changes on the player's slider, and lights the line that made the one on show.

/** @import { Model } from "../model/model.js" */
/** @import { Recorded } from "../player/element.js" */
/** @import { Desk } from "./desk.js" */
/** @import { Editor } from "./editor.js" */

import { effect } from "@preact/signals-core";
import { derived, on } from "../model/signals.js";
import { say } from "./words.js";

/** In characters. More of a line would crowd the board. */
const LONGEST_QUOTE = 70;

/** The lines of the code that the verdict is about. @param {Model} model */
export const checkedLines = (model) => model.finding?.code?.text.split(/\r\n?|\n/) ?? [];

/** The lines that ran after the last change, if the program then went on where it should have changed the board or ended. @param {Model} model */
export function idleLines({ finding }) {
  const { verdict } = finding ?? {};
  const play = verdict?.play;
  if (!play || verdict.verdict !== "counterexample") return [];
  const isLastRound = (play.differs ?? Number.POSITIVE_INFINITY) >= play.round_ends.length;
  const hasNoAnswer = ["threw", "exhausted", "hung"].includes(verdict.outcome);
  return (play.differs && play.leaves === undefined) || (hasNoAnswer && isLastRound) ? play.last_lines : [];
}

/** @param {Desk} desk @param {Editor} editor */
export function showChanges({ model, screen }, editor) {
  const shownPlay = derived(() =>
    model.view === "check" && model.showsOwnPlay ? model.finding?.verdict.play : undefined,
  );
  on(shownPlay, (play) => {
    const lines = checkedLines(model);
    screen.recorded = play && {
      ...play,
      captionOf(language, change) {
        const { line } = play.changes[change];
        const code = lines[line - 1]?.trim() ?? "";
        return say(language, "made_by", {
          line,
          code: code.length > LONGEST_QUOTE ? `${code.slice(0, LONGEST_QUOTE)}…` : code,
        });
      },
    };
  });

  const lights = derived(() => {
    const play = shownPlay();
    const { changes, playback, stop } = screen.player;
    if (!play || !changes || model.outdated) return "";
    const isPastChanges = changes.stops.slice(playback.step + 1).every(({ change }) => change === undefined);
    return [play.changes[stop.change ?? -1]?.line ?? 0, ...(isPastChanges ? idleLines(model) : [])].join();
  });
  effect(() => {
    const [lit, ...ran] = lights().split(",").map(Number);
    editor.light(lit, ran);
  });
}
