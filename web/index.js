// The package's public functions. Their types are in `wasm/types.d.ts`.

export * from "./wasm/api.js";
