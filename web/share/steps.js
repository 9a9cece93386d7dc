// Which steps a sheet or a thinned GIF shows, and what each is called.

/** @import { Language } from "../locales/format.js" */
/** @import { Still } from "../player/still.js" */

import { say } from "./words.js";

/** @param {Still} still */
export const everyStep = ({ timeline }) => Array.from({ length: timeline.last + 1 }, (_, step) => step);

/** The number of rounds. In a comparison, that of the longer play. @param {Still} still */
export const roundCount = ({ timeline, comparison }) => comparison?.roundsAt(timeline.last) ?? timeline.rounds;

/**
 * One step of each round, and the last. A comparison has something to show where a round ends, and one play alone
 * where it starts. Those that the author has marked or worded are kept too.
 * @param {Still} still
 * @param {number} [most] how many rounds, which are then evenly thinned
 */
export function roundSteps(still, most = Number.POSITIVE_INFINITY) {
  const { timeline, comparison, notes } = still;
  const rounds = roundCount(still);
  const count = Math.min(rounds, most);
  const steps = Array.from({ length: count }, (_, index) => {
    const round = Math.floor((index * rounds) / count);
    return comparison ? comparison.stepAfter(round + 1) : timeline.firstStepOf(round);
  });
  const noted = [
    ...notes.marks.keys(),
    ...Object.keys(notes.captions)
      .filter((step) => notes.captions[step])
      .map((step) => Number.parseInt(step, 10)),
  ];
  const kept = [...steps, ...noted.slice(0, most), ...(comparison ? [0, comparison.opening] : []), timeline.last];
  return [...new Set(kept)].filter((step) => step <= timeline.last).sort((a, b) => a - b);
}

/** @param {Still} still @param {string} picked as a figure has them */
export function pickedSteps(still, picked) {
  if (picked === "rounds") return roundSteps(still);
  const wanted = new Set(picked.split(","));
  return everyStep(still).filter((step) => picked === "all" || wanted.has(String(step)));
}

/** What a GIF or a sheet says of a step in place of its usual words, if anything. @param {Still} still @param {Language} language @param {number} step */
export function remarkOn(still, language, step) {
  const { comparison } = still;
  return still.authorsCaption(step) ?? (step === comparison?.opening ? comparison.sentence(language) : undefined);
}

/** A step in a few words. @param {Still} still @param {Language} language @param {number} step */
export function labelOf({ timeline, comparison }, language, step) {
  const { result, puzzle } = timeline;
  const { phase, round } = timeline.step(step);
  if (Number(phase)) return say(language, "panel_round", { round: phase });
  if (comparison && step === comparison.stepAfter(round + 1) && round < timeline.rounds)
    return say(language, "panel_after", { round: round + 1 });
  if (step === timeline.last)
    return say(language, "panel_answer", { answer: result.answer === "" ? '""' : result.answer });
  const inRound = round < timeline.rounds && {
    count: result.rounds[round].removed.length,
    tile: puzzle.roundDetail(result, round),
  };
  return say(language, /** @type {"panel_start"} */ (`panel_${phase}`), { round: round + 1, ...inRound });
}
