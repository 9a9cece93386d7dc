//! Instruments a Java or C++ program, so that it records its own run. The instrumented program is a
//! copy that lives in a class or a namespace of its own, so a harness can hold it beside the
//! original. It writes a [tape](tape), which only the [`Instrumented`] that it came from can read.
//!
//! `syntax.rs` pairs the brackets of the source, `outline.rs` finds its functions and statements,
//! and `placer.rs` puts the probes in. `tape.rs` turns what they write into a recording.

mod outline;
mod placer;
mod probe;
mod syntax;
pub mod tape;

use std::collections::BTreeSet;

use outline::Outline;
use placer::{Insertion, Placer};
pub use probe::Dialect;
use probe::Probe;
use syntax::{SourceTokens, is_global, is_word};

use crate::tokens::{defined_macros, tokens};

/// The drivers have room for this many probes, and as many variables.
const MAX_PROBES: usize = 4096;
/// The types of `java.lang` that the drivers use.
const JAVA_LANG_TYPES: [&str; 17] = [
    "CharSequence",
    "Character",
    "Class",
    "ClassLoader",
    "Error",
    "Exception",
    "Integer",
    "Long",
    "Math",
    "Object",
    "Runnable",
    "Runtime",
    "StringBuffer",
    "StringBuilder",
    "Thread",
    "Throwable",
    "ThreadGroup",
];

pub struct Instrumented {
    /// The imports that `body` needs, unless it follows the original in one file.
    pub head: String,
    /// The instrumented copy, with its driver. Java's classes are inside `TiletraceInstrumented`.
    /// In C++, `TILETRACE_SOLUTION` names the function to call.
    pub body: String,
    probes: Vec<Probe>,
    /// `function:variable`
    variables: Vec<String>,
}

impl Instrumented {
    /// `None` if the source cannot be made out. Even otherwise, the result may not compile.
    pub fn new(dialect: Dialect, source: &str) -> Option<Self> {
        let code = SourceTokens::new(source.trim_end())?;
        let outline = Outline::of(&code);
        let Placer {
            mut insertions,
            probes,
            variables,
            ..
        } = Placer::run(&code, &outline, dialect);
        let (head, body) = match dialect {
            Dialect::Java => in_class(&code, &outline, &mut insertions)?,
            Dialect::Cpp => in_namespace(&code, &outline, &mut insertions),
        };
        let fits = probes.len().max(variables.len()) <= MAX_PROBES;
        fits.then_some(Self {
            head,
            body,
            probes,
            variables,
        })
    }

    /// The whole program, as a file of its own.
    pub fn file(&self) -> String {
        format!("{}{}", self.head, self.body)
    }

    /// The line of each probe. Probe 0 stands for the time before any line, and has line 0.
    pub fn lines(&self) -> Vec<u32> {
        self.probes.iter().map(|probe| probe.line).collect()
    }
}

/// The source from a byte on, with the insertions. Those at one byte keep their order.
fn with_insertions(source: &str, mut from: usize, insertions: &mut [Insertion]) -> String {
    insertions.sort_by_key(|insertion| insertion.0);
    let mut text = String::new();
    for (at, inserted) in insertions {
        let at = from.max(*at);
        text.extend([&source[from..at], inserted]);
        from = at;
    }
    text + &source[from..]
}

/// A driver without its comments and indents, which are for those who keep it.
pub fn without_comments(driver: &str) -> String {
    let lines = driver
        .lines()
        .map(str::trim)
        .filter(|line| !line.is_empty() && !line.starts_with("//"));
    lines.flat_map(|line| [line, "\n"]).collect()
}

/// Gives a driver the full names of those types of `java.lang` that the user's source hides with
/// its own.
pub fn with_java_lang(mut driver: String, source: &str) -> String {
    let words = tokens(source);
    let types = words
        .windows(2)
        .filter(|pair| ["class", "enum", "interface", "record"].contains(&pair[0].text));
    let hidden: Vec<&str> = types
        .map(|pair| pair[1].text)
        .filter(|name| JAVA_LANG_TYPES.contains(name))
        .collect();
    let uses = tokens(&driver)
        .into_iter()
        .filter(|token| hidden.contains(&token.text));
    let starts: Vec<usize> = uses.map(|token| token.start).collect();
    starts
        .into_iter()
        .rev()
        .for_each(|start| driver.insert_str(start, "java.lang."));
    driver
}

fn in_class(
    code: &SourceTokens,
    outline: &Outline,
    insertions: &mut Vec<Insertion>,
) -> Option<(String, String)> {
    let mut types = outline.outermost.clone();
    types.retain(|&at| !["package", "import", ";"].contains(&code.text(at)));
    insertions.extend(
        types
            .iter()
            .map(|&at| (code.tokens[at].start, "static ".into())),
    );
    let start = code.tokens[*types.first()?].start;
    let classes = with_insertions(code.source, start, insertions);
    let driver = with_java_lang(
        without_comments(include_str!("../../drivers/TiletraceProbes.java")),
        code.source,
    );
    let body =
        format!("class TiletraceInstrumented extends TiletraceProbes {{ {classes}\n}}\n{driver}");
    let mut head = code.source[..start].to_owned();
    // Whoever runs the copy finds its driver by name, in no package.
    if code.text(0) == "package" {
        let end = code.tokens.get(code.find(0..types[0], &[";"]))?.end();
        head.replace_range(code.tokens[0].start..end.min(start), "");
    }
    Some((head, body))
}

fn in_namespace(
    code: &SourceTokens,
    outline: &Outline,
    insertions: &mut Vec<Insertion>,
) -> (String, String) {
    let names = outline
        .fields
        .iter()
        .map(|each| each.at)
        .chain(outline.functions.iter().map(|each| each.name));
    let own: BTreeSet<&str> = names
        .map(|at| code.text(at))
        .filter(|name| is_word(name))
        .collect();
    for at in
        (0..code.tokens.len()).filter(|&at| is_global(code, at) && own.contains(code.text(at + 2)))
    {
        insertions.push((code.tokens[at].start, " tiletrace_instrumented".into()));
    }
    // A header that has been included once adds nothing when it is met again inside the namespace.
    let headers = code.source.lines().filter_map(|line| {
        let name = line
            .trim()
            .strip_prefix('#')?
            .trim()
            .strip_prefix("include")?
            .trim();
        let name = &name[..name.get(1..)?.find(['>', '"'])? + 2];
        Some(format!(
            "#if __has_include({name})\n#include {name}\n#endif\n"
        ))
    });
    let undefined: String = defined_macros(&tokens(code.source))
        .map(|name| format!("#undef {name}\n"))
        .collect();
    let driver = without_comments(include_str!("../../drivers/probes.cpp"));
    let copy = with_insertions(code.source, 0, insertions);
    let body = format!(
        "{undefined}{driver}namespace tiletrace_instrumented {{\n#line 1\n{copy}\n\n{undefined}\
         auto tt_solution(int m, int n, std::vector<std::string>& rows) {{ tt_start(m, n); return solution(m, n, rows); }}\n\
         }}\n#define TILETRACE_SOLUTION tiletrace_instrumented::tt_solution\n"
    );
    (headers.collect(), body)
}
