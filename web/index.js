// The package's public functions. Their types are in `wasm/types.d.ts`.

export { init, parse_boards, solve_friends4, solve_sacheon } from "./wasm/solver.js";
