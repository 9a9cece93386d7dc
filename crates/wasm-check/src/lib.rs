//! JavaScript bindings for `tiletrace-check`. They are a wasm module of their own, so that the page
//! loads them only on demand.
//!
//! A binding turns its arguments into Rust values, calls the checker, and returns the result as
//! plain data. No rule of either puzzle lives here. The TypeScript types that the bindings name as
//! `T.Something` are in `web/wasm/checker-types.d.ts`.
//!
//! | Module | Holds |
//! | --- | --- |
//! | `checks` | The bindings that run the user's program, and give a verdict or a walk |
//! | `runner` | The page's object that runs that program, as the checker sees it |
//! | `compiled` | The bindings for Java and C++ |
//! | `parser` | The page's parser of those two, as the checker sees it |
//! | `plays` | The bindings that need no program: boards, guesses and plays of mistakes |
//! | `convert` | Values to and from JavaScript |

mod checks;
mod compiled;
mod convert;
mod parser;
mod plays;
mod runner;

use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"import type * as T from "../../../web/wasm/checker-types.js";"#;

#[wasm_bindgen(start)]
fn start() {
    console_error_panic_hook::set_once();
}
