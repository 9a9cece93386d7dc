//! The page's parser of Java and C++, which `web/wasm/parser.js` downloads and hands over.

use std::cell::RefCell;

use js_sys::Function;
use serde_wasm_bindgen::from_value;
use tiletrace_instrument::Dialect;
use tiletrace_instrument::tree::{ListedNode, convert_utf16_positions};
use wasm_bindgen::prelude::*;

use crate::convert::to_js;

thread_local! {
    static LIST_NODES: RefCell<Option<Function>> = const { RefCell::new(None) };
}

/// `list_nodes` gives nothing for a language whose grammar has not been loaded.
#[wasm_bindgen]
pub fn set_parser(
    #[wasm_bindgen(
        unchecked_param_type = "(language: T.SourceLanguage, source: string) => T.ListedNode[] | undefined"
    )]
    list_nodes: Function,
) {
    LIST_NODES.set(Some(list_nodes));
}

/// A [`tiletrace_instrument::Parser`].
pub fn parse(dialect: Dialect, source: &str) -> Option<Vec<ListedNode>> {
    let list_nodes = LIST_NODES.with_borrow(Clone::clone)?;
    let language = to_js(&dialect).ok()?;
    let listed = list_nodes.call2(&JsValue::NULL, &language, &source.into());
    let mut nodes: Vec<ListedNode> = from_value(listed.ok()?).ok()?;
    convert_utf16_positions(source, &mut nodes);
    Some(nodes)
}
