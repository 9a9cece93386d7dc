// A program's own changes to its board, as the stops of the slider. Links and pictures hold whole rounds, so each stop
// also names the step of the right play that stands beside it.

/** @import { Language } from "../../locales/format.js" */
/** @import { Comparison } from "./comparison.js" */

/**
 * @typedef {object} Recorded
 * @property {{ rows: string[] }[]} changes
 * @property {number[]} round_ends the places in `changes` of those that end a round
 * @property {number} [leaves] the place of the one where the board leaves the right play
 * @property {(language: Language, change: number) => string} captionOf
 */
/** `isWithin` if the board after the change is not that of a round's end. @typedef {{ step: number, change?: number, isWithin?: boolean }} Stop */

export class Changes {
  /** @type {Stop[]} */
  stops = [{ step: 0 }];

  /** @param {Comparison} comparison @param {Recorded} recorded */
  constructor(comparison, recorded) {
    this.recorded = recorded;
    const { stops } = this;
    const { timeline } = comparison;
    let change = 0;
    for (let round = 1; round <= comparison.roundsAt(timeline.last); round++) {
      const [end, after] = [recorded.round_ends[round - 1], comparison.stepAfter(round)];
      const during = round > timeline.rounds ? after : timeline.firstStepOf(round - 1);
      for (; change < end; change++) stops.push({ step: during, change, isWithin: true });
      stops.push({ step: after, change: end === undefined ? undefined : change++ });
    }
    if (stops[stops.length - 1].step < timeline.last) stops.push({ step: timeline.last });
    // A program that tries many orders goes on after its last round.
    for (; change < recorded.changes.length; change++) stops.push({ step: timeline.last, change, isWithin: true });
  }

  /** The first stop that shows a step, or else the end of its round. @param {number} step */
  stopAt(step) {
    const stop = this.stops.findIndex((each) => !each.isWithin && each.step >= step);
    return stop < 0 ? this.stops.length - 1 : stop;
  }

  /** The stop at which the board leaves the right play, if a change does that. */
  get parting() {
    const { leaves } = this.recorded;
    return leaves === undefined ? undefined : this.stops.findIndex(({ change }) => change === leaves);
  }
}
