//! The build's steps that need a Rust library.

use std::error::Error;
use std::fs::File;

use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    match arguments.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        // Stands in for the `wasm-bindgen` command. As a member of the workspace it needs no separate
        // install, and `Cargo.lock` keeps it at the version that the bindings were compiled with.
        ["glue", wasm_file, out_dir] => Bindgen::new()
            .input_path(wasm_file)
            .out_name("glue")
            .web(true)?
            .typescript(true)
            .omit_default_module_path(true)
            .generate(out_dir)?,
        // Ordinary gzip, 5% smaller than zlib makes it.
        ["gzip", from, to] => zopfli::compress(
            zopfli::Options::default(),
            zopfli::Format::Gzip,
            File::open(from)?,
            File::create(to)?,
        )?,
        _ => return Err("usage: bindgen glue WASM_FILE OUT_DIR | gzip FROM TO".into()),
    }
    Ok(())
}
