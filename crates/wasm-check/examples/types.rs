//! Prints the TypeScript types of all that the wasm modules return. `npm run types` saves them.

use std::any::TypeId;
use std::collections::{BTreeMap, HashSet};

use tiletrace_check::compare::MistakenPlay;
use tiletrace_check::harness::Unread;
use tiletrace_check::source::Language;
use tiletrace_check::{Ending, Guess, Leftover, Phase, Run, Trap, Verdict, Wording};
use tiletrace_core::rows::{Reading, Refusal};
use tiletrace_core::{ErrorCode, Trace};
use tiletrace_walk::{Origin, OwnPlay, PrintedPlay, Walk};
use ts_rs::{Config, TS, TypeVisitor};

/// Gathers the declaration of each type that it visits, and of all that those refer to.
#[derive(Default)]
struct Declarations {
    seen: HashSet<TypeId>,
    by_name: BTreeMap<String, String>,
}

impl TypeVisitor for Declarations {
    fn visit<T: TS + 'static + ?Sized>(&mut self) {
        // A built-in type such as `String` needs no declaration, and has no path to write one to.
        if T::output_path().is_none() {
            return;
        }
        let is_new = self.seen.insert(TypeId::of::<T>());
        if !is_new {
            return;
        }
        let config = Config::default();
        let docs = T::docs().unwrap_or_default();
        let declaration = format!("{docs}export {}", T::decl(&config));
        self.by_name.insert(T::ident(&config), declaration);
        T::visit_dependencies(self);
    }
}

/// The union of the error codes that are only warnings. Rust has no type for those.
fn warning_code_declaration() -> String {
    let mut quoted_names = Vec::new();
    for code in ErrorCode::WARNINGS {
        let name = serde_variant::to_variant_name(&code).expect("an error code is a variant");
        quoted_names.push(format!("{name:?}"));
    }
    format!("export type WarningCode = {};", quoted_names.join(" | "))
}

fn main() {
    let mut declarations = Declarations::default();
    declarations.visit::<Reading>();
    declarations.visit::<Refusal>();
    declarations.visit::<Trace>();
    declarations.visit::<Verdict>();
    declarations.visit::<Wording>();
    declarations.visit::<Ending>();
    declarations.visit::<Guess>();
    declarations.visit::<Trap>();
    declarations.visit::<Leftover>();
    declarations.visit::<Language>();
    declarations.visit::<Unread>();
    declarations.visit::<Run>();
    declarations.visit::<Phase>();
    declarations.visit::<MistakenPlay>();
    declarations.visit::<Origin>();
    declarations.visit::<OwnPlay>();
    declarations.visit::<PrintedPlay>();
    declarations.visit::<Walk>();

    println!("// Generated from the Rust types by `npm run types`. Do not edit.\n");
    for declaration in declarations.by_name.values() {
        println!("{declaration}\n");
    }
    println!("{}", warning_code_declaration());
}
