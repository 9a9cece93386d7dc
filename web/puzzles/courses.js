// Each puzzle's course: small traps, each about one thing that code gets wrong.

/** @import { Mistake, Puzzle } from "../wasm/generated.js" */

/** A trap's name, which is also the key of its sentence, and the mistake to play on it. @type {Record<Puzzle, [keyof typeof import("../locales/en/course.json"), Mistake][]>} */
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
