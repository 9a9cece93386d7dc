//! Times a solve, for the benchmark. The time is kept apart from the result, so that the same
//! board always gives an equal result.

use std::cell::Cell;

use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    /// The global of that name, since workers and Node have no `window`.
    #[wasm_bindgen(thread_local_v2, js_name = performance)]
    static PERFORMANCE: web_sys::Performance;
}

thread_local! {
    static LAST_SOLVE_MS: Cell<f64> = const { Cell::new(0.0) };
}

pub fn timed<T>(solve: impl FnOnce() -> T) -> T {
    let now = || PERFORMANCE.with(web_sys::Performance::now);
    let start = now();
    let trace = solve();
    LAST_SOLVE_MS.set(now() - start);
    trace
}

#[wasm_bindgen]
pub fn last_solve_ms() -> f64 {
    LAST_SOLVE_MS.get()
}
