//! What adapting a user's file for its harness comes to, in either language.
//!
//! The judge calls `solution` on its own example. If that ran the user's code, and the code crashed
//! or hung, the judge would show nothing of what the harness printed. So a *guard* is put at the
//! start of `solution`, which gives the judge's call a dummy value.

use crate::source::HARNESS_INLINE;

pub struct Adapted {
    /// The user's code with its guard. No line has moved, so errors name the lines that the user
    /// knows.
    pub code: String,
    /// The harness, with its placeholders still to be filled in.
    pub template: String,
}

/// The dummy value for a `solution` with this return type, if it is a usual one.
pub fn dummy_for(return_type: &str) -> Option<&'static str> {
    match return_type {
        "int" | "long" | "Integer" => Some("-1"),
        "string" | "std::string" | "String" => Some("\"tiletrace\""),
        _ => None,
    }
}

/// The guard between the two comments by which it is found and removed again.
pub fn removable(guard: &str) -> String {
    format!("{HARNESS_INLINE} {guard} {HARNESS_INLINE}")
}
