// What the page needs as soon as it opens.

export { default as page } from "./page.json" with { type: "json" };
export { default as player } from "./player.json" with { type: "json" };
export { default as problems } from "./problems.json" with { type: "json" };
