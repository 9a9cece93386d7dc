//! Finds a program's functions, its fields or globals, and the statements of each function.

use std::ops::Range;

use super::syntax::{Declarator, SourceTokens, is_word};

#[derive(Default)]
pub struct Outline {
    /// Fields and globals.
    pub fields: Vec<Declarator>,
    pub functions: Vec<Function>,
    /// The start of each declaration that is inside no other.
    pub outermost: Vec<usize>,
}

#[derive(Default)]
pub struct Function {
    /// The index of its name.
    pub name: usize,
    /// Its own body, and then those of its lambdas.
    pub bodies: Vec<Body>,
    /// Each with the last token of its declaration, if another statement can follow that in the
    /// same scope.
    pub locals: Vec<(Declarator, Option<usize>)>,
    pub points: Vec<(usize, Point)>,
}

pub struct Body {
    /// The token after which its statements start, and its closing brace.
    pub ends: [usize; 2],
    pub parameters: Vec<Declarator>,
}

/// A place that the program passes.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Point {
    Statement,
    /// The one statement of an `if` or a loop that has no braces.
    LoneStatement,
    LoopCondition,
}

impl Outline {
    pub fn of(code: &SourceTokens) -> Self {
        let mut outline = Self::default();
        outline.outermost = outline.members(code, 0..code.tokens.len());
        outline
    }

    /// Reads a file, a class or a namespace, and gives the start of each declaration in it.
    fn members(&mut self, code: &SourceTokens, range: Range<usize>) -> Vec<usize> {
        let (mut starts, mut start) = (Vec::new(), range.start);
        while start < range.end {
            starts.push(start);
            // In C++, a label such as `public:` may come first.
            if code.text(start + 1) == ":" && !code.is_doubled(start + 1) {
                start += 2;
                continue;
            }
            let brace = code.find(start..range.end, &["{", ";"]);
            let is_set =
                code.find(start..brace, &["="]) < brace && !code.has(start..brace, &["operator"]);
            let mut list = code.find(start..brace, &["("]);
            while list < brace && code.text(list.wrapping_sub(2)) == "@" {
                list = code.find(code.after(list)..brace, &["("]);
            }
            let is_type = code.has(
                start..list,
                &["class", "struct", "interface", "namespace", "enum"],
            );
            if code.text(brace) != "{" || is_set || list == brace && !is_type {
                // A block that initialises a Java class has no semicolon.
                let is_block = code.text(brace) == "{" && brace <= start + 1;
                let end = if is_block {
                    code.after(brace) - 1
                } else {
                    code.find(start..range.end, &[";"])
                };
                self.fields.extend(code.declarators(start..end));
                start = end + 1;
                continue;
            }
            if list == brace || code.has(start..list, &["record"]) && code.before(list) != "record"
            {
                self.members(code, code.inside(brace));
            } else if list > start && !code.has(start..list, &["constexpr", "consteval"]) {
                let mut function = Function {
                    name: list - 1,
                    ..Function::default()
                };
                function.body(code, Some(list), brace);
                self.functions.push(function);
            }
            start = code.after(brace);
        }
        starts
    }
}

impl Function {
    /// All of its tokens, from its opening brace or the call of another constructor.
    pub fn range(&self) -> Range<usize> {
        self.bodies[0].ends[0]..self.bodies[0].ends[1]
    }

    fn body(&mut self, code: &SourceTokens, list: Option<usize>, brace: usize) {
        let mut inside = code.inside(brace);
        // Nothing may come before one Java constructor's call of another.
        if ["this", "super"].contains(&code.text(inside.start))
            && code.text(inside.start + 1) == "("
        {
            inside.start = inside.end.min(code.after(inside.start + 1) + 1);
        }
        let items = list
            .into_iter()
            .flat_map(|list| code.items(code.inside(list)));
        let parameters = items.flat_map(|item| code.declarators(item)).collect();
        self.bodies.push(Body {
            ends: [inside.start - 1, inside.end],
            parameters,
        });
        self.block(code, inside);
    }

    fn block(&mut self, code: &SourceTokens, range: Range<usize>) {
        let (mut at, mut point) = (range.start, Some(Point::Statement));
        let mut open_dos = 0;
        while at < range.end {
            let (text, here) = (code.text(at), point);
            let has_head = is_word(text) && code.text(at + 1) == "(";
            let after_head = code.after(at + 1);
            let is_end_of_do = text == "while" && open_dos > 0 && here == Some(Point::Statement);
            let goes_on = ["else", "catch", "finally", "case", "default", "{", ";"].contains(&text);
            // A statement that starts with a string starts before its first token.
            if !goes_on && !is_end_of_do && (is_word(text) || "(*+-:".contains(text)) {
                self.points.extend(here.map(|point| (at, point)));
            }
            (at, point) = match text {
                "{" => {
                    self.block(code, code.inside(at));
                    (code.after(at), Some(Point::Statement))
                }
                "case" | "default" => {
                    let ends = |&end: &usize| match code.text(end) {
                        ":" => !code.is_doubled(end),
                        sign => sign == ">" && code.before(end) == "-",
                    };
                    let end = (at..range.end).find(ends).unwrap_or(range.end);
                    (end + 1, (code.text(end) == ":").then_some(Point::Statement))
                }
                "try" | "catch" | "finally" => (code.find(at..range.end, &["{"]), None),
                "else" | "do" => {
                    open_dos += usize::from(text == "do");
                    (at + 1, Some(Point::LoneStatement))
                }
                // A label, which must stay next to its loop.
                _ if code.text(at + 1) == ":" && !code.is_doubled(at + 1) => (at + 2, None),
                "if" if code.text(at + 1) == "constexpr" => {
                    (code.after(at + 2), Some(Point::LoneStatement))
                }
                // A macro such as `rep(i, n)` is known by the statement that follows it.
                _ if has_head
                    && (["if", "for", "while"].contains(&text)
                        || text != "return"
                            && (is_word(code.text(after_head))
                                || code.text(after_head) == "{")) =>
                {
                    open_dos -= usize::from(is_end_of_do);
                    self.head(code, at + 1);
                    (after_head, Some(Point::LoneStatement))
                }
                _ => (
                    self.simple(code, at..range.end, here),
                    Some(Point::Statement),
                ),
            };
        }
    }

    /// What stands in brackets after `for`, `while` or `if`.
    fn head(&mut self, code: &SourceTokens, list: usize) {
        let inside = code.inside(list);
        let first_end = code.find(inside.clone(), &[";"]);
        let condition = match code.before(list) {
            "for" => {
                let declared = code.declarators(inside.start..first_end).into_iter();
                self.locals.extend(declared.map(|each| (each, None)));
                Some(first_end + 1).filter(|_| first_end < inside.end)
            }
            "while" => Some(inside.start),
            _ => None,
        };
        // Java must still see that `while (true)` never ends.
        let condition = condition.filter(|&at| ![";", "true", "."].contains(&code.text(at)));
        // Nothing can stand before a condition that assigns or declares.
        let assigns = |at: usize| {
            let sign = code.find(at..inside.end, &["=", ";"]);
            code.is_assignment(sign) && !"<>!".contains(code.before(sign))
        };
        self.points.extend(
            condition
                .filter(|&at| !assigns(at))
                .map(|at| (at, Point::LoopCondition)),
        );
    }

    /// Reads a statement that ends in a semicolon, and gives the index after it.
    fn simple(&mut self, code: &SourceTokens, range: Range<usize>, point: Option<Point>) -> usize {
        let is_type = code.has(
            range.start..range.start + 1,
            &["struct", "class", "enum", "typedef", "record"],
        );
        let brace = code.find(range.clone(), &["{", ";"]);
        if is_type && code.text(brace) == "{" {
            // Only in C++ do a semicolon, and perhaps names, follow a local type.
            let is_cpp = ["struct", "typedef"].contains(&code.text(range.start));
            return if is_cpp {
                code.find(range, &[";"]) + 1
            } else {
                code.after(brace)
            };
        }
        let end = code.find(range.clone(), &[";"]);
        let last = (point == Some(Point::Statement)).then_some(end);
        self.locals.extend(
            code.declarators(range.start..end)
                .into_iter()
                .map(|each| (each, last)),
        );
        let mut at = range.start;
        while at < end {
            if code.text(at) == "{" && code.has(code.inside(at), &[";"]) {
                self.lambda(code, at);
                at = code.after(at);
            } else {
                at += 1;
            }
        }
        end + 1
    }

    /// Braces with statements in them may also be an anonymous class or a switch, which are left as
    /// they are.
    fn lambda(&mut self, code: &SourceTokens, brace: usize) {
        let is_of_java = code.before(brace) == ">" && code.before(brace - 1) == "-";
        let capture = (0..brace)
            .rev()
            .take_while(|&at| !";{}".contains(code.text(at)))
            .find(|&at| {
                code.text(at) == "[" && !is_word(code.before(at)) && !")]".contains(code.before(at))
            });
        match capture.map(|capture| code.after(capture)) {
            _ if is_of_java => self.body(code, None, brace),
            Some(list) => self.body(
                code,
                Some(list).filter(|&list| code.text(list) == "("),
                brace,
            ),
            None => {}
        }
    }
}
