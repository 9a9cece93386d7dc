//! What a part that touches a board is to that board. A damaged row is taken in, so that the reading
//! can point at it.

use super::parts::{Look, Part};
use super::scan::{is_in, is_tile};
use super::source::Source;
use super::words::TITLES;
use crate::parse::cells::Census;
use crate::parse::chars::{is_hangul, is_jamo, is_separator, is_space};
use crate::parse::text::Span;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Verdict {
    Row(Span),
    /// A row, on a line with other text.
    Noted(Span),
    /// No row, but the board may go on after it.
    Between,
    Outside,
}

/// A sound row of the board, which other parts are held against.
pub struct Model<'a> {
    source: &'a Source,
    part: Part,
    pub census: Census,
    is_spaced: bool,
}

impl<'a> Model<'a> {
    pub fn new(source: &'a Source, part: Part) -> Self {
        let row = source.trim(part.body);
        let is_spaced = source.any(row, is_separator) && !source.has_long_word(row);
        Self { source, part, census: source.census(row), is_spaced }
    }

    /// The verdict, with the name of the first rule that holds.
    pub fn judge(&self, part: &Part, is_above: bool) -> (&'static str, Verdict) {
        use Verdict::{Between, Noted, Outside, Row};
        let (source, row, body) = (self.source, self.part.body, part.body);
        let (line, depth) = (source.line(part.line), source.line(self.part.line).depth);
        let (label, own_label) = (self.part.label, part.label);
        let (is_alike, difference) = (label == own_label, self.difference(body));
        // Only the first of a board's rows may have a label that the others lack.
        let is_headed = if is_above { label == 0 } else { own_label == 0 };
        let has_as_many = source.fields(body).len() == source.fields(row).len();
        let is_as_long = || {
            source.any(body, is_tile)
                && source.count(body, |c| c == ',') == source.count(row, |c| c == ',')
        };
        let mark = source.get(source.trim(body).start);
        let typos = if mark == '*' { 2 } else { usize::from(source.has(row, mark)) };

        match (self.part.look, part.look) {
            (look, own)
                if line.depth > depth
                    && (look != Look::Cells || own == look && difference == 0) =>
            {
                ("commented_out", Between)
            }
            _ if line.depth != depth => ("comment", Outside),
            (Look::String, Look::String) | (Look::Listed, Look::Listed)
                if is_alike || is_headed =>
            {
                ("cells", Row(body))
            }
            (Look::Listed, Look::Listed)
                if (label == 0 || part.line == self.part.line) && is_as_long() =>
            {
                ("row_beside_note", Noted(body))
            }
            (Look::String | Look::Listed, _) | (_, Look::Claimed | Look::Listed) => {
                ("other_form", Outside)
            }
            (_, Look::Blank) if self.part.lead.is_empty() && self.is_empty_row(body) => {
                ("row_of_spaces", Row(body))
            }
            (_, Look::Blank) => ("blank", Outside),
            (_, Look::Fence) => ("fence", Outside),
            (_, Look::TableRule) => ("table_rule", Between),
            (_, Look::Arrow) => ("arrow", Outside),
            (_, Look::Size) => ("size", Outside),
            (_, Look::String) if difference == 0 && is_alike => ("quoted_row", Row(body)),
            (_, Look::String) => ("other_form", Outside),
            (_, Look::Cells)
                if self.is_like(part, difference)
                    && (is_alike
                        || difference == 0
                        || is_headed && self.is_print(part, difference)) =>
            {
                ("cells", Row(body))
            }
            (_, Look::Numbers) if self.part.number.is_some() && part.number.is_none() => {
                ("numbers", Outside)
            }
            (_, Look::Numbers) if has_as_many && (self.is_spaced || difference == 0) => {
                ("row_of_numbers", Row(body))
            }
            (_, Look::Numbers) => ("numbers", Outside),
            (_, Look::Rule) if difference <= typos && !is_in("=~+", mark) => {
                ("row_like_a_rule", Row(body))
            }
            (_, Look::Rule) => ("rule", Outside),
            (_, Look::Title)
                if difference == 0 && has_as_many && source.census(body).foreign == 0 =>
            {
                ("row_like_a_title", Row(body))
            }
            (_, look) => match self.beside_note(part, is_above) {
                Some(row) => ("row_beside_note", Noted(row)),
                None if look == Look::Title => ("title", Outside),
                None if look == Look::Answer => ("answer", Outside),
                None if is_alike && self.is_damaged(body) => ("damaged_row", Row(body)),
                None if self.is_damaged(line.content) => ("damaged_row", Row(line.content)),
                None => ("prose_or_code", Outside),
            },
        }
    }

    fn is_laid_out(&self, span: Span) -> bool {
        if self.is_spaced {
            !self.source.has_long_word(span)
        } else {
            self.source.fields(span).len() == 1
        }
    }

    /// By how many characters `span` is longer or shorter, unless it has as many cells.
    fn difference(&self, span: Span) -> usize {
        let (source, row) = (self.source, self.part.body);
        let is_same = span.len() == row.len()
            || self.is_laid_out(span) && source.census(span).cells() == self.census.cells();
        if is_same { 0 } else { source.width(span).abs_diff(source.width(row)) }
    }

    /// A word beside a board differs from its rows in case and length, and two words of code differ in
    /// indentation. The Korean keyboard also types laughter.
    fn is_like(&self, part: &Part, difference: usize) -> bool {
        let (source, census) = (self.source, self.source.census(part.body));
        let indent = |part: &Part| source.trim(part.body).start - part.lead.start;
        let is_chat = source.any(part.body, is_jamo) && census.cells() * 2 < self.census.cells();
        match (census.is_lower(), self.census.is_lower()) {
            (true, true) => {
                indent(part) == indent(&self.part) || part.body.len() == self.part.body.len()
            }
            (false, false) => !is_chat,
            _ => difference <= usize::from(census.letters().min(self.census.letters()) == 0),
        }
    }

    /// Whether a label heads the rows, and is not that of a remark such as `method: BFS`.
    fn is_print(&self, part: &Part, difference: usize) -> bool {
        difference == 1
            || [part, &self.part].iter().any(|part| self.source.mentions(part.lead, "출력 output"))
    }

    /// Spaces or tabs alone, as many as the row has cells.
    fn is_empty_row(&self, line: Span) -> bool {
        let (row, tabs) = (self.part.body, |span| self.source.count(span, |c| c == '\t'));
        let is_tabbed = tabs(self.source.trim(row)) > 0 || self.source.width(row) <= 1;
        line.len() > 1 && line.len() == row.len()
            || tabs(line) > 0 && tabs(line) == tabs(row) && is_tabbed
    }

    /// `AAB <- here`, or `given AAB` over the other rows. With a cell more or less it is a damaged row,
    /// unless it is a short word such as BFS.
    fn beside_note(&self, part: &Part, is_above: bool) -> Option<Span> {
        let (source, wanted) = (self.source, self.census.cells());
        let content = source.line(part.line).content;
        let end = source.trim(content).end;
        for row in source.stretches(content, self.is_spaced, self.census.is_lower()) {
            let (census, is_set_off) = (source.census(row), is_space(source.get(row.end)));
            let (cells, is_familiar) = (census.cells(), census.is_among(&self.census));
            let start = [part.body, content]
                .into_iter()
                .find(|&line| source.trim_by(line, is_separator).start == row.start);
            let is_near = cells == wanted
                || cells.abs_diff(wanted) == 1 && is_set_off && (cells > 3 || is_familiar);
            let is_head = start.is_some() && row.end + 1 < end && is_near;
            let is_tail = is_above
                && part.look == Look::Other
                && cells == wanted
                && row.end == end
                && row.start > content.start + 1;
            if (is_head || is_tail)
                && cells > 1
                && (census.upper > 0 || is_familiar)
                && !source.mentions(row, TITLES)
            {
                let bar = source.skip(row.end, is_space);
                return Some(Span::new(
                    start.unwrap_or(row).start,
                    if source.get(bar) == '|' { bar + 1 } else { row.end },
                ));
            }
        }
        None
    }

    /// Whether `line` is laid out as a row is, with characters in it that are no cells.
    fn is_damaged(&self, line: Span) -> bool {
        let (source, census) = (self.source, self.source.census(line));
        let is_laid_out = self.is_laid_out(line);
        let is_word = census.letters() > 0 && census.is_lower() != self.census.is_lower();
        let is_code = census.valid() == 0 && source.any(line, |c| is_in("[]{}()\"'`", c));
        let is_mostly_cells = census.valid() >= census.foreign && !self.census.is_lower();
        let is_near = match self.difference(line) {
            0 => is_laid_out || is_mostly_cells,
            1 => is_laid_out && census.letters() > 1 || is_mostly_cells && census.valid() > 1,
            _ => {
                is_laid_out
                    && census.valid() > census.foreign
                    && !census.is_lower()
                    && !source.has(line, '/')
            }
        };
        census.foreign > 0
            && is_near
            && !is_word
            && !is_code
            && source.count(line, is_hangul) <= census.valid()
    }
}
