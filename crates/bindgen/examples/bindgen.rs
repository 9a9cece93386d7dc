//! Writes the JavaScript glue for wasm files. `scripts/wasm.js` gives it two arguments for each:
//!
//! ```text
//! WASM_FILE -> OUT_DIR/glue.js, glue.d.ts and glue_bg.wasm
//! ```
//!
//! It stands in for the `wasm-bindgen` command. As a member of the workspace it needs no separate
//! install, and `Cargo.lock` keeps it at the version that the bindings were compiled with.

use std::error::Error;

use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    for pair in arguments.chunks(2) {
        let [wasm_file, out_dir] = pair else {
            return Err("usage: bindgen WASM_FILE OUT_DIR ...".into());
        };
        write_glue(wasm_file, out_dir)?;
    }
    Ok(())
}

fn write_glue(wasm_file: &str, out_dir: &str) -> Result<(), Box<dyn Error>> {
    let mut bindgen = Bindgen::new();
    bindgen.input_path(wasm_file);
    bindgen.out_name("glue");
    bindgen.web(true)?;
    bindgen.typescript(true);
    // `web/wasm/load.js` hands the glue its bytes. Given a default path, a bundler would ship the
    // wasm file as well.
    bindgen.omit_default_module_path(true);
    bindgen.generate(out_dir)?;
    Ok(())
}
