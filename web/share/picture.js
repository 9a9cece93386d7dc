// A frame with words under it, drawn by the player's own code on a canvas of its own.

/** @import { Language } from "../locales/format.js" */
/** @import { Theme } from "../puzzles/types.js" */
/** @import { Result } from "../wasm/types.js" */

import { draw, FONT, newContext, Replay, Timeline } from "../player/still.js";
import { AXIS, layOut, MARGIN } from "../puzzles/view.js";

/** @typedef {{ result: Result, theme: Theme, language: Language }} Subject */
/**
 * Reports progress from 0 to 1, lets the page breathe, and throws if the work was cancelled.
 * @typedef {(progress: number) => Promise<void>} Pause
 */

const LINE_HEIGHT = 21;
const PADDING = 14;

/** @param {number} side the most CSS pixels for the board @param {Timeline} timeline */
const cellFor = (side, { height, width }) => Math.min(56, side / Math.max(height, width));

export class Picture {
  /** @type {(step: number) => string} */
  #words;

  /**
   * @param {Subject} subject
   * @param {object} options
   * @param {number} options.side the most CSS pixels for either side of the board
   * @param {number} options.unit pixels to a CSS pixel
   * @param {(timeline: Timeline) => number[]} options.steps those that will be drawn, to leave room for their words
   * @param {(timeline: Timeline, step: number) => string} [options.label] short words, in place of the caption
   */
  constructor({ result, theme, language }, { side, unit, steps, label }) {
    const timeline = new Timeline(result);
    this.replay = new Replay(timeline);
    this.theme = theme;
    this.unit = unit;
    this.#words = (step) => (label ? label(timeline, step) : timeline.caption(language, step));

    const cell = cellFor(side, timeline);
    const [height, width] = [timeline.height, timeline.width].map((cells) => Math.ceil(cells * cell) + AXIS + MARGIN);
    this.area = {
      height: Math.round(height * unit),
      width: Math.round(Math.max(width + PADDING, label ? 190 : 420) * unit),
    };
    this.view = layOut(timeline, this.area, unit);
    this.context = newContext(this.area.width, 1, { willReadFrequently: true });
    const lines = steps(timeline).reduce((most, step) => Math.max(most, this.#lines(step).length), 1);
    this.context.canvas.height = this.area.height + Math.round((lines * LINE_HEIGHT + PADDING) * unit);
  }

  /** @param {number} step */
  #lines(step) {
    const { context, unit } = this;
    context.font = `${15 * unit}px ${FONT}`;
    const lines = [""];
    for (const word of this.#words(step).split(" ")) {
      const longer = `${lines[lines.length - 1]} ${word}`.trim();
      if (context.measureText(longer).width > this.area.width - 2 * PADDING * unit) lines.push(word);
      else lines[lines.length - 1] = longer;
    }
    return lines;
  }

  /** @param {number} position */
  draw(position) {
    const { context, unit, area } = this;
    draw(context, this.replay.frameAt(position), this.theme, this.view);
    const lines = this.#lines(Math.ceil(position));
    context.fillStyle = this.theme.text;
    context.textAlign = "center";
    context.textBaseline = "middle";
    lines.forEach((line, index) => {
      context.fillText(line, area.width / 2, area.height + (index + 0.6) * LINE_HEIGHT * unit, area.width);
    });
    return context;
  }
}

/** The first step of each round and the last step; evenly thinned if they are too many. @param {Timeline} timeline @param {number} most */
export function roundSteps(timeline, most) {
  const count = Math.min(timeline.rounds, most - 1);
  const steps = Array.from({ length: count }, (_, index) =>
    timeline.firstStepOf(Math.floor((index * timeline.rounds) / count)),
  );
  return [...steps, timeline.last];
}
