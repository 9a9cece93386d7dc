//! The one place that understands a solution's source code. It has a module for each language.
//!
//! JavaScript is parsed and instrumented by `javascript`, on its own. Java and C++ share the rest:
//!
//! ```text
//! source -> Parser -> Program -> Instrumented -> (it runs) -> tape -> Recording
//! ```
//!
//! | Module | Holds |
//! | --- | --- |
//! | [`guess`] | What must be told without a parser, such as the language of a text |
//! | [`tree`] | The syntax tree as plain data. `native` makes one here, and `web/wasm/parser.js` on the page |
//! | `program` | A parsed file |
//! | `outline` | Where its functions, loops and branches are |
//! | `syntax` | The questions that both languages answer about a node |
//! | [`java`], [`cpp`] | Those answers, where `solution` is, and how the instrumented copy is wrapped |
//! | `probes` | Decides where the probes go. `drivers/` has the functions that they call |
//! | [`tape`] | Turns what the probes write into a recording |
//!
//! `tests/snapshots/` shows what the probes look like in a program.

pub mod cpp;

pub mod guess;
mod insertions;
mod instrumented;
pub mod java;
#[cfg(feature = "javascript")]
pub mod javascript;
#[cfg(feature = "native")]
pub mod native;
mod outline;
mod probes;
mod program;
mod syntax;
pub mod tape;
pub mod tree;

pub use insertions::Insertions;
pub use instrumented::{Instrumented, without_comments};
pub use program::{Dialect, Parser, Program};
