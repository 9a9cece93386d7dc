// The package's public functions. Their types are in `wasm/types.d.ts`.

export { parse_boards, solve_friends4, solve_sacheon } from "./wasm/api.js";
export { init } from "./wasm/solver.js";
