//! Stands in for the `wasm-bindgen` command. As a member of the workspace it needs no separate
//! install, and `Cargo.lock` keeps it at the version that the bindings were compiled with.

use std::error::Error;

use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [wasm_file, out_dir] = &arguments[..] else {
        return Err("usage: bindgen WASM_FILE OUT_DIR".into());
    };
    let mut bindgen = Bindgen::new();
    bindgen
        .input_path(wasm_file)
        .out_name("glue")
        .web(true)?
        .typescript(true);
    Ok(bindgen.omit_default_module_path(true).generate(out_dir)?)
}
