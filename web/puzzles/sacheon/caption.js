// Says in words what a step shows.

/** @import { Language } from "../../locales/format.js" */
/** @import { Pair, SacheonResult } from "../../wasm/types.js" */
/** @import { Moment } from "../types.js" */

import { say } from "../../locales/player.js";

/** More would not fit in a caption. Each can still be pointed at. */
const MOST_NAMED = 4;

/** @param {Language} language @param {string} tile */
const nameOf = (language, tile) => (tile === "*" ? say(language, "wall") : tile);

/** "A is blocked by B on both routes, and B by A." @param {Language} language @param {Pair[]} pairs */
function blockage(language, pairs) {
  const clauses = pairs.slice(0, MOST_NAMED).map(({ tile, routes }, index) => {
    const [one, other] = routes.map((route) => nameOf(language, route.blocker?.tile ?? ""));
    const hasTwo = other !== undefined && other !== one;
    const way = hasTwo ? "each" : other ? "both" : "in_line";
    const values = { tile, one, other };
    if (index > 0) return say(language, hasTwo ? "also_by_two" : "also_by_one", values);
    return say(language, pairs.length === 1 ? `blocked_${way}` : `first_${way}`, values);
  });
  if (pairs.length === 1) return clauses[0];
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

/** @param {SacheonResult} result @param {number} rounds */
export function orderAfter(result, rounds) {
  return result.rounds.slice(0, rounds).reduce((order, round) => order + round.tile, "");
}

/** @param {Language} language @param {SacheonResult} result @param {Moment} moment */
export function caption(language, result, { phase, round, isLast }) {
  if (phase === "stuck") return `${blockage(language, result.stuck)} ${say(language, "impossible")}`;
  const sentences = [];
  if (phase !== "start") {
    const { tile, path, skipped } = result.rounds[round];
    const key = phase === "take" ? "take" : path.length > 2 ? "route_bent" : "route_straight";
    sentences.push(say(language, key, { round: round + 1, tile, order: orderAfter(result, round + 1) }));
    if (phase === "route" && skipped.length) sentences.push(blockage(language, skipped));
  } else if (!isLast) {
    sentences.push(say(language, "start_sacheon", { height: result.rows.length, width: result.rows[0].length }));
  }
  if (isLast) sentences.push(say(language, "end_sacheon", { answer: result.answer || '""' }));
  return sentences.join(" ");
}
