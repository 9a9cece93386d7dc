//! Why a solution could not be read, built or started.

use tiletrace_check::{Run, UnjudgedReason, Verdict};

/// What g++, clang and javac say of a header or a package that is not there.
const MISSING_MODULE_SIGNS: [&str; 3] = ["No such file", "file not found", "does not exist"];

#[derive(Debug, PartialEq, Eq)]
pub struct Failure {
    pub reason: UnjudgedReason,
    /// What a compiler or the system said. It may be empty.
    pub detail: String,
}

impl Failure {
    pub fn new(reason: UnjudgedReason, detail: impl ToString) -> Self {
        Self {
            reason,
            detail: detail.to_string(),
        }
    }

    /// To a compiler, a missing header or package is just another error. This tells it apart.
    pub fn with_missing_module_named(mut self) -> Self {
        let is_missing = MISSING_MODULE_SIGNS
            .iter()
            .any(|sign| self.detail.contains(sign));
        if is_missing && self.reason == UnjudgedReason::SyntaxError {
            self.reason = UnjudgedReason::MissingModule;
        }
        self
    }

    pub fn into_verdict(self) -> Verdict {
        Verdict::unjudged(self.reason, self.detail, None, 0)
    }

    pub fn into_run(self) -> Run {
        Run::unjudged(self.reason, self.detail)
    }
}

impl From<UnjudgedReason> for Failure {
    fn from(reason: UnjudgedReason) -> Self {
        Self::new(reason, "")
    }
}

#[cfg(test)]
mod tests {
    use super::UnjudgedReason::*;
    use super::*;

    #[test]
    fn only_a_compile_error_can_be_a_missing_module() {
        let named = |reason, detail| {
            Failure::new(reason, detail)
                .with_missing_module_named()
                .reason
        };
        assert_eq!(
            named(SyntaxError, "package a.b does not exist"),
            MissingModule
        );
        assert_eq!(named(SyntaxError, "';' expected"), SyntaxError);
        assert_eq!(named(MissingCompiler, "g++: No such file"), MissingCompiler);
    }
}
