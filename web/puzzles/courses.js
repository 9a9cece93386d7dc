// Each puzzle's course: small traps, each about one thing that code gets wrong.

/** @import { Messages } from "../locales/page.js" */
/** @import { IdsAfter } from "../locales/types.js" */
/** @import { Mistake, Puzzle } from "../wasm/generated.js" */

/**
 * Each lesson is a trap's name and the mistake to play on it. Its sentence is the message `moral_NAME`.
 * @type {Record<Puzzle, [IdsAfter<"moral_", keyof Messages>, Mistake][]>}
 */
export const COURSES = {
  friends4: [
    ["neighbour", "connected_area"],
    ["overlap", "erases_while_scanning"],
    ["second_round", "one_round"],
    ["long_fall", "falls_part_way"],
    ["order_of_fall", "fall_reverses"],
  ],
  sacheon: [
    ["across_first", "one_route"],
    ["blocked_corners", "unchecked_direction"],
    ["two_bends", "two_bends"],
    ["alphabetical", "unsorted_letters"],
    ["back_to_a", "no_restart"],
    ["stuck_later", "partial_order"],
  ],
};
