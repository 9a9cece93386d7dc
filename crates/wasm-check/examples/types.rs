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

/// Gathers a type and all that it refers to.
#[derive(Default)]
struct Declarations {
    seen: HashSet<TypeId>,
    by_name: BTreeMap<String, String>,
}

impl TypeVisitor for Declarations {
    fn visit<T: TS + 'static + ?Sized>(&mut self) {
        // Only derived types have a path.
        if T::output_path().is_some() && self.seen.insert(TypeId::of::<T>()) {
            let config = Config::default();
            let text = format!(
                "{}export {}",
                T::docs().unwrap_or_default(),
                T::decl(&config)
            );
            self.by_name.insert(T::ident(&config), text);
            T::visit_dependencies(self);
        }
    }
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
    declarations
        .by_name
        .values()
        .for_each(|text| println!("{text}\n"));
    let warnings = ErrorCode::WARNINGS
        .map(|code| format!("{:?}", serde_variant::to_variant_name(&code).unwrap()));
    println!("export type WarningCode = {};", warnings.join(" | "));
}
