// The entry point of the npm package. Its functions are listed in
// `wasm/api.js`, and their public types are in `wasm/types.d.ts`.

export * from "./wasm/api.js";
