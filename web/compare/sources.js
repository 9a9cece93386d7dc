// Puts a known mistake's play, or printed rounds, beside the right one.

/** @import { Language } from "../locales/format.js" */
/** @import { Model } from "../model/model.js" */
/** @import { Versus } from "../model/extras.js" */
/** @import { Checker } from "../wasm/checker.js" */
/** @import { Ending, Mistake, PrintedPlay } from "../wasm/generated.js" */
/** @import { Entry, Puzzle } from "../wasm/types.js" */

import en from "../locales/en/check.json" with { type: "json" };
import { translator } from "../locales/format.js";
import ko from "../locales/ko/check.json" with { type: "json" };
import { reportOf } from "../model/code.js";
import { byId, linkButton } from "../ui/dom.js";
import { say } from "./words.js";

const sayOfCheck = translator(en, ko);

/** A link holds it, so it is kept short. */
const LONGEST_ANSWER = 60;
/** More is not searched for rounds. */
export const LONGEST_PRINT = 200_000;

/** As `versus-answer` has it. An error's message may quote the code, and so is left out. @param {Ending} ending */
export function answerOf(ending) {
  if (ending.outcome === "hung") return "hung";
  if (ending.outcome === "threw" || ending.outcome === "exhausted") return "threw";
  const text = String(ending.got);
  // Without quotes, a count that is returned as text would look right.
  return (ending.outcome === "order" && /^\d+$/.test(text) ? `"${text}"` : text).slice(0, LONGEST_ANSWER);
}

/** @param {Model} model @param {string[]} board @param {Puzzle} puzzle @param {Versus} versus */
export function showPlay(model, board, puzzle, versus) {
  model.showBoard(board, puzzle);
  if (model.view === "paint") model.show("watch");
  model.compare(versus);
}

export const scrollToPlayer = () => byId("player").scrollIntoView({ block: "nearest" });

/**
 * @param {Model} model
 * @param {Checker} checker
 * @param {{ board: string[], puzzle: Puzzle, mistake: Mistake, got?: string | number }} wanted `got` picks among its forms
 * @returns {boolean} whether the mistake makes a difference there
 */
export function showMistake(model, checker, { board, puzzle, mistake, got = "" }) {
  const play = checker.mistaken_play(puzzle, board, mistake, String(got));
  if (!play) return false;
  // A model that returns its order as a list gives just the letters.
  const answer = play.outcome === "other" ? `[${play.got}]` : answerOf(play);
  showPlay(model, board, puzzle, {
    rounds: play.rounds,
    answer,
    isMistake: true,
    note: (language) => sayOfCheck(language, `mistake_${mistake}`),
  });
  scrollToPlayer();
  return true;
}

/**
 * What was made of the prints, and a button that compares them. Where they can be read in two ways, the user chooses.
 * @param {Model} model
 * @param {{ puzzle: Puzzle, play: PrintedPlay, answer?: string, onChosen?: () => void }} prints
 * @returns {(string | HTMLElement)[]}
 */
export function printedOffer(model, { puzzle, play, answer, onChosen }) {
  const { language } = model;
  const { board, rounds, unfallen, is_turned, ends_early, unread_from: line } = play;
  /** @param {Language} own */
  const remarks = (own) => [
    ...(is_turned ? [say(own, "prints_turned")] : []),
    ...(line ? [say(own, "prints_left_out", { line })] : []),
    ...(ends_early && !line && !unfallen ? [say(own, "prints_end_early")] : []),
  ];
  /** @param {"compare_them" | "before_fall" | "after_fall"} key @param {string[][]} chosen */
  function choice(key, chosen) {
    const source = key === "before_fall" ? "from_prints_before_fall" : "from_prints";
    return linkButton(say(language, key), () => {
      onChosen?.();
      showPlay(model, board, puzzle, {
        rounds: chosen,
        answer,
        note: (own) => [say(own, source), ...remarks(own)].join(" "),
      });
      scrollToPlayer();
    });
  }
  const found = `${[say(language, "holds_rounds", { count: rounds.length }), ...remarks(language)].join(" ")} `;
  if (!unfallen) return [found, choice("compare_them", rounds)];
  const choices = [choice("before_fall", rounds), " · ", choice("after_fall", rounds.with(-1, unfallen))];
  return [found, `${say(language, "when_printed")} `, ...choices];
}

/** Whether it is the input of a test that was run. @param {Entry} entry */
export const isLogged = (entry) => !entry.error && (entry.got ?? entry.expected) !== undefined;

/** What a pasted log says that the code returned. @param {Entry} [entry] */
export function loggedAnswer(entry) {
  const { outcome, value } = reportOf(entry);
  return outcome === "returned" ? value.slice(0, LONGEST_ANSWER) || undefined : outcome;
}
