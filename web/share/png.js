// Still pictures: one step, or all rounds side by side.

/** @import { Timeline } from "../player/still.js" */
/** @import { Pause, Subject } from "./picture.js" */

import { newContext } from "../player/still.js";
import { Picture, roundSteps } from "./picture.js";
import { say } from "./words.js";

/** iOS draws nothing on a canvas with a longer side. */
const LONGEST_SIDE = 4096;
/** The judge's largest board has at most 225 rounds. */
const MOST_PANELS = 256;

/** @param {CanvasRenderingContext2D} context @returns {Promise<Blob>} */
function toPng({ canvas }) {
  return new Promise((resolve, reject) =>
    canvas.toBlob((blob) => (blob ? resolve(blob) : reject(new Error("toBlob gave nothing")))),
  );
}

/** @param {Subject} subject @param {number} step */
export function stepPng(subject, step) {
  return toPng(new Picture(subject, { side: 700, unit: 2, steps: () => [step] }).draw(step));
}

/** @param {Subject} subject @param {Pause} pause */
export async function roundsPng(subject, pause) {
  const { result, language } = subject;
  const count = Math.min(result.rounds.length + 1, MOST_PANELS);
  const across = count <= 5 ? count : Math.max(3, Math.ceil(Math.sqrt(count)));
  const side = Math.max(200, Math.min(600, LONGEST_SIDE / across - 70));

  /** @param {Timeline} timeline @param {number} step */
  function label(timeline, step) {
    if (step === timeline.last)
      return say(language, "panel_answer", { answer: result.answer === "" ? '""' : result.answer });
    const { round } = timeline.step(step);
    const values = { count: result.rounds[round].removed.length, tile: timeline.puzzle.roundDetail(result, round) };
    return say(language, timeline.puzzle.panelLabel, { round: round + 1, ...values });
  }

  const steps = (/** @type {Timeline} */ timeline) => roundSteps(timeline, MOST_PANELS);
  const { width: plainWidth, height: plainHeight } = new Picture(subject, { side, unit: 1, steps, label }).context
    .canvas;
  const unit = Math.min(2, LONGEST_SIDE / across / (Math.max(plainWidth, plainHeight) + 2));
  const picture = new Picture(subject, { side, unit, steps, label });
  const { width, height } = picture.context.canvas;
  const sheet = newContext(width * across, height * Math.ceil(count / across));
  sheet.fillStyle = subject.theme.background;
  sheet.fillRect(0, 0, sheet.canvas.width, sheet.canvas.height);
  for (const [index, step] of steps(picture.replay.timeline).entries()) {
    await pause(index / count);
    sheet.drawImage(picture.draw(step).canvas, (index % across) * width, Math.floor(index / across) * height);
  }
  return toPng(sheet);
}
