// Says in words what a step shows.

/** @import { Language } from "../locales/format.js" */
/** @import { Pair } from "../wasm/types.js" */
/** @import { Timeline } from "./timeline.js" */

import en from "../locales/en/player.json" with { type: "json" };
import { translator } from "../locales/format.js";
import ko from "../locales/ko/player.json" with { type: "json" };

export const say = translator(en, ko);

/** More would not fit in a caption. Each can still be pointed at. */
const MOST_NAMED = 4;

/** @param {Language} language @param {string} tile */
const nameOf = (language, tile) => (tile === "*" ? say(language, "wall") : say(language, "tile", { tile }));

/** "A is blocked by B on both routes, and B by A." @param {Language} language @param {Pair[]} pairs */
function blockage(language, pairs) {
  const clauses = pairs.slice(0, MOST_NAMED).map(({ tile, routes }, index) => {
    const [one, other] = routes.map((route) => nameOf(language, route.blocker?.tile ?? ""));
    const hasTwo = other !== undefined && other !== one;
    const first = hasTwo ? "blocked_each" : other ? "blocked_both" : "blocked_in_line";
    return say(language, index === 0 ? first : hasTwo ? "also_by_two" : "also_by_one", { tile, one, other });
  });
  const list = clauses.reduce(
    (all, clause, index) => all + say(language, index === clauses.length - 1 ? "last_comma" : "comma") + clause,
  );
  const rest = pairs.slice(MOST_NAMED).map((pair) => pair.tile);
  const more = rest.length ? ` ${say(language, "more_blocked", { tiles: rest.join(", "), count: rest.length })}` : "";
  return say(language, "blocked", { list }) + more;
}

/** What pointing at a pair shows. @param {Language} language @param {Pair} pair */
export function pairCaption(language, pair) {
  const blockers = pair.routes.flatMap((route) => route.blocker ?? []);
  if (blockers.length === pair.routes.length) return blockage(language, [pair]);
  const one = blockers[0] && nameOf(language, blockers[0].tile);
  return say(language, one ? "free_on_one" : "free", { tile: pair.tile, one });
}

/** @param {Language} language @param {Timeline} timeline @param {number} index */
export function caption(language, timeline, index) {
  const { result, height, width } = timeline;
  const { phase, round } = timeline.step(index);
  const isLast = index === timeline.last;
  const values = { height, width, round: round + 1, answer: result.answer === "" ? '""' : result.answer };
  const sentences = [];
  if (phase === "start") {
    if (!isLast) sentences.push(say(language, `start_${result.puzzle}`, values));
  } else if (result.puzzle === "sacheon") {
    if (phase === "stuck") return `${blockage(language, result.stuck)} ${say(language, "impossible")}`;
    const { tile, path, skipped } = result.rounds[round];
    const order = result.rounds
      .slice(0, round + 1)
      .map((done) => done.tile)
      .join("");
    const key = phase === "take" ? "take" : path.length > 2 ? "route_bent" : "route_straight";
    sentences.push(say(language, key, { ...values, tile, order }));
    if (phase === "route" && skipped.length) sentences.push(blockage(language, skipped));
  } else if (phase === "settle") {
    sentences.push(say(language, "settle"));
  } else {
    const { squares, removed, falls } = result.rounds[round];
    const fallen = falls.reduce((sum, fall) => sum + fall.length, 0);
    const key = phase === "mark" || phase === "remove" ? phase : fallen ? "fall" : "no_fall";
    sentences.push(say(language, key, { ...values, squares: squares.length, blocks: removed.length, fallen }));
    if (!isLast) sentences.push(say(language, "total", { total: timeline.totals[timeline.roundsRemoved(index)] }));
  }
  if (isLast) sentences.push(say(language, `end_${result.puzzle}`, values));
  return sentences.join(" ");
}
