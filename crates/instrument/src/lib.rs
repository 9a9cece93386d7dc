//! The one place that understands a solution's source code. It has a module for each language.

#[cfg(feature = "javascript")]
pub mod javascript;
