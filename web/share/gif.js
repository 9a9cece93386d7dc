// The animated GIF, in as much detail as fits the limits of the places that host it.

/** @import { Pause, Subject } from "./picture.js" */

import { Timeline } from "../player/still.js";
import { loadGif } from "../wasm/gif.js";
import { Picture, roundSteps } from "./picture.js";

/** Notion takes 5 MB, and dev.to 500 frames. */
const MOST_BYTES = 4_800_000;
const MOST_FRAMES = 499;
/** Delays, in hundredths of a second. */
const [MOVING, RESTING, HURRIED, ENDING] = [5, 130, 70, 300];

/** Lists of positions, from smooth motion down to a handful of rounds. @param {Timeline} timeline */
function* plans(timeline) {
  if (timeline.last < MOST_FRAMES) {
    const steps = Array.from({ length: timeline.last + 1 }, (_, step) => step);
    const moves = steps.flatMap((step) => {
      const frames = timeline.puzzle.framesPerPhase[timeline.step(step).phase] ?? 1;
      return Array.from({ length: frames }, (_, frame) => step - 1 + (frame + 1) / frames);
    });
    // Motion is left out on a large full board, where each frame would repaint most of it and swell the file.
    const isLight = timeline.puzzle.isSparse || timeline.height * timeline.width <= 200;
    if (isLight && moves.length <= MOST_FRAMES) yield moves;
    yield steps;
  }
  for (let most = Math.min(MOST_FRAMES - 1, timeline.rounds + 1); most >= 1; most = Math.floor(most * 0.6)) {
    yield [0, ...roundSteps(timeline, most)];
  }
}

/** @param {Picture} picture @param {number} position */
function pixelsAt(picture, position) {
  const context = picture.draw(position);
  return new Uint8Array(context.getImageData(0, 0, context.canvas.width, context.canvas.height).data.buffer);
}

/** Frames that between them show every colour: each phase of the first round, and the end. @param {Picture} picture @param {Pause} pause */
async function samples(picture, pause) {
  const { last } = picture.replay.timeline;
  const steps = [...new Set([0, 1, 2, 3, last].map((step) => Math.min(step, last)))];
  const { width, height } = picture.context.canvas;
  const bytes = new Uint8Array(steps.length * width * height * 4);
  for (const [index, step] of steps.entries()) {
    await pause(0);
    bytes.set(pixelsAt(picture, step), index * width * height * 4);
  }
  return bytes;
}

/** @param {Subject} subject @param {Pause} pause */
export async function animatedGif(subject, pause) {
  const { GifWriter } = await loadGif();
  const timeline = new Timeline(subject.result);
  const unit = Math.max(timeline.height, timeline.width) <= 8 ? 1.5 : 1;
  for (const positions of plans(timeline)) {
    const picture = new Picture(subject, { side: 600, unit, steps: () => positions.filter(Number.isInteger) });
    const { width, height } = picture.context.canvas;
    const writer = new GifWriter(width, height, await samples(picture, pause));
    const rest = timeline.last > 40 ? HURRIED : RESTING;
    let size = 0;
    try {
      for (let index = 0; index < positions.length && size <= MOST_BYTES; index++) {
        await pause(index / positions.length);
        const position = positions[index];
        const delay = index === positions.length - 1 ? ENDING : Number.isInteger(position) ? rest : MOVING;
        size = writer.add(pixelsAt(picture, position), delay);
      }
    } catch (error) {
      writer.free();
      throw error;
    }
    const bytes = /** @type {Uint8Array<ArrayBuffer>} */ (writer.finish());
    if (size <= MOST_BYTES) return new Blob([bytes], { type: "image/gif" });
  }
  throw new Error("even two frames are too large");
}
