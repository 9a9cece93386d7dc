//! Classifies a board's neighbour by its look and its length. In each function, the first rule that
//! holds decides.

use tiletrace_core::rows::{Span, is_separator, is_space, is_tile};

use super::{DAMAGED_ROW, Direction, SOUND_ROW, SampleRow, Verdict};
use crate::coordinates;
use crate::glued::MAX_ABBREVIATION_LETTERS;
use crate::possible_rows::known_words::{OUTPUT_LABELS, mentions_title_or_log_word};
use crate::possible_rows::{Look, PossibleRow};

/// A line of stars is likelier to be walls than a rule, so it may be this much too long or short.
const MAX_TYPOS_IN_WALLS: usize = 2;

impl SampleRow<'_> {
    pub(super) fn classify_by_look(
        &self,
        neighbour: &PossibleRow,
        direction: Direction,
    ) -> Verdict {
        let source = self.source;
        let board_depth = source.line(self.row.line).depth;
        let depth = source.line(neighbour.line).depth;
        if depth > board_depth && self.may_be_commented_out(neighbour) {
            return Verdict::between("commented_out");
        }
        if depth != board_depth {
            return Verdict::outside("comment");
        }
        if coordinates::is_in_run(source, neighbour.line) {
            return Verdict::outside("coordinates");
        }
        match self.row.look {
            Look::String | Look::Listed => self.classify_beside_literals(neighbour, direction),
            _ => self.classify_beside_bare_rows(neighbour, direction),
        }
    }

    /// Whether a comment may stand among the rows. Bare rows are often headed by a comment, so
    /// among them it must look just like a row.
    fn may_be_commented_out(&self, comment: &PossibleRow) -> bool {
        self.row.look != Look::Cells
            || comment.look == Look::Cells && self.length_difference(comment.body) == 0
    }

    /// Whether the lower of the sample and `neighbour` has no label. Only the first of a board's
    /// rows may have one that the others lack.
    fn lower_has_no_label(&self, neighbour: &PossibleRow, direction: Direction) -> bool {
        match direction {
            Direction::Up => self.row.label.is_empty(),
            Direction::Down => neighbour.label.is_empty(),
        }
    }

    /// For a board whose rows are strings or lists of cells.
    fn classify_beside_literals(&self, neighbour: &PossibleRow, direction: Direction) -> Verdict {
        let are_lists = self.row.look == Look::Listed && neighbour.look == Look::Listed;
        if are_lists && self.differs_as_coordinate(neighbour) {
            return Verdict::outside("coordinates");
        }
        let has_fitting_label =
            neighbour.label == self.row.label || self.lower_has_no_label(neighbour, direction);
        if neighbour.look == self.row.look && has_fitting_label {
            return Verdict::row(SOUND_ROW, neighbour.body);
        }
        if are_lists && self.is_list_after_note(neighbour) {
            return Verdict::row_beside_text("row_beside_note", neighbour.body);
        }
        Verdict::outside("other_form")
    }

    /// Whether just one of two lists is a coordinate such as `[2, 0]`, and the other is a row of
    /// another width.
    fn differs_as_coordinate(&self, neighbour: &PossibleRow) -> bool {
        let is_coordinate = |list: Span| coordinates::is_coordinate(self.source, list);
        is_coordinate(self.row.body) != is_coordinate(neighbour.body)
            && !self.has_as_many_commas(neighbour.body)
    }

    /// Whether `neighbour` is a row like the sample, and its label only a remark: `here [A, A, B]`.
    fn is_list_after_note(&self, neighbour: &PossibleRow) -> bool {
        let may_be_note = self.row.label.is_empty() || neighbour.line == self.row.line;
        may_be_note
            && self.source.any(neighbour.body, is_tile)
            && self.has_as_many_commas(neighbour.body)
    }

    /// For a board with a row on each line.
    fn classify_beside_bare_rows(&self, neighbour: &PossibleRow, direction: Direction) -> Verdict {
        let body = neighbour.body;
        match neighbour.look {
            Look::String if self.is_quoted_row(neighbour) => Verdict::row("quoted_row", body),
            Look::Claimed | Look::Listed | Look::String => Verdict::outside("other_form"),
            Look::Blank if self.is_row_of_spaces(body) => Verdict::row("row_of_spaces", body),
            Look::Blank | Look::Divider => Verdict::outside("divider"),
            Look::TableRule => Verdict::between("table_rule"),
            Look::Size => Verdict::outside("size"),
            Look::Cells if self.is_row_of_cells(neighbour, direction) => {
                Verdict::row(SOUND_ROW, body)
            }
            Look::Numbers if self.is_row_of_numbers(neighbour) => {
                Verdict::row("row_of_numbers", body)
            }
            Look::Numbers => Verdict::outside("numbers"),
            Look::Rule if self.is_row_like_rule(neighbour) => Verdict::row("row_like_a_rule", body),
            Look::Rule => Verdict::outside("rule"),
            Look::Title if self.is_row_like_title(body) => Verdict::row("row_like_a_title", body),
            _ => self.classify_other_text(neighbour, direction),
        }
    }

    fn is_quoted_row(&self, neighbour: &PossibleRow) -> bool {
        neighbour.label == self.row.label && self.length_difference(neighbour.body) == 0
    }

    /// Another label may head the rows, or be that of a remark such as `method: BFS`. So a row with
    /// one must be about as long as the sample, unless the label is the judge's own.
    fn is_row_of_cells(&self, neighbour: &PossibleRow, direction: Direction) -> bool {
        let difference = self.length_difference(neighbour.body);
        let is_output = |row: &PossibleRow| self.source.mentions(row.lead, OUTPUT_LABELS);
        let is_headed_row = || {
            self.lower_has_no_label(neighbour, direction)
                && (difference == 1 || is_output(neighbour) || is_output(&self.row))
        };
        let belongs = neighbour.label == self.row.label || difference == 0 || is_headed_row();
        belongs && self.is_written_alike(neighbour, difference)
    }

    /// Under numbered rows, numbers with no row number of their own are the heads of the columns.
    fn is_row_of_numbers(&self, neighbour: &PossibleRow) -> bool {
        let lacks_row_number = self.row.number.is_some() && neighbour.number.is_none();
        let is_as_long = self.is_spaced || self.length_difference(neighbour.body) == 0;
        self.has_as_many_fields(neighbour.body) && is_as_long && !lacks_row_number
    }

    /// Whether a line such as `---` or `***` is a row of empty cells or walls.
    fn is_row_like_rule(&self, neighbour: &PossibleRow) -> bool {
        let source = self.source;
        let sign = source.get(source.trim(neighbour.body).start);
        let max_typos = match sign {
            '=' | '~' | '+' => return false,
            '*' => MAX_TYPOS_IN_WALLS,
            _ if source.has(self.row.body, sign) => 1,
            _ => 0,
        };
        let are_numbered = self.row.number.is_some() && neighbour.number.is_some();
        are_numbered || self.length_difference(neighbour.body) <= max_typos
    }

    /// Whether a title such as `MAP` could be a row that spells it by chance.
    fn is_row_like_title(&self, title: Span) -> bool {
        self.length_difference(title) == 0
            && self.has_as_many_fields(title)
            && self.source.census(title).foreign == 0
    }

    /// For a line that is no row as it stands. It may hold one, or be a damaged one.
    fn classify_other_text(&self, neighbour: &PossibleRow, direction: Direction) -> Verdict {
        if let Some(row) = self.row_beside_note(neighbour, direction) {
            return Verdict::row_beside_text("row_beside_note", row);
        }
        let line = self.source.line(neighbour.line).content;
        let has_same_label = neighbour.label == self.row.label;
        match neighbour.look {
            Look::Title => Verdict::outside("title"),
            Look::Answer => Verdict::outside("answer"),
            _ if has_same_label && self.is_damaged_row(neighbour.body) => {
                Verdict::row(DAMAGED_ROW, neighbour.body)
            }
            // What looked like a label may be part of the damage, as in `A): B`.
            _ if self.is_damaged_row(line) => Verdict::row(DAMAGED_ROW, line),
            _ => Verdict::outside("prose_or_code"),
        }
    }

    /// The row in a line such as `AAB <- here`, or in `given AAB` over the other rows.
    fn row_beside_note(&self, neighbour: &PossibleRow, direction: Direction) -> Option<Span> {
        let source = self.source;
        let line = source.line(neighbour.line).content;
        let may_follow_note = direction == Direction::Up && neighbour.look == Look::Other;
        for stretch in source.stretches(line, self.is_spaced, self.census.is_lower()) {
            if !self.could_be_row(stretch) {
                continue;
            }
            // A row that starts the body or the line keeps the indentation and the bar before it.
            let is_started_by_stretch =
                |text: &Span| source.trim_by(*text, is_separator).start == stretch.start;
            let started_text = [neighbour.body, line]
                .into_iter()
                .find(is_started_by_stretch);
            let is_before_note = started_text.is_some() && self.is_before_note(stretch, line);
            let is_after_note = may_follow_note && self.is_after_note(stretch, line);
            if is_before_note || is_after_note {
                let start = started_text.unwrap_or(stretch).start;
                let next = source.skip(stretch.end, is_space);
                let has_closing_bar = source.get(next) == '|';
                let end = if has_closing_bar {
                    next + 1
                } else {
                    stretch.end
                };
                return Some(Span::new(start, end));
            }
        }
        None
    }

    /// Whether `stretch` is cells, and no word. In lower case, it must have only the sample's
    /// letters.
    fn could_be_row(&self, stretch: Span) -> bool {
        let census = self.source.census(stretch);
        census.cells() > 1
            && (census.upper > 0 || census.is_among(&self.census))
            && !mentions_title_or_log_word(self.source, stretch)
    }

    /// Whether `stretch` is about as wide as a row, with a note after it. With a cell more or less
    /// it is a damaged row, unless it is a short word such as BFS.
    fn is_before_note(&self, stretch: Span, line: Span) -> bool {
        let source = self.source;
        // One more character is a typo, and no note.
        let has_note = stretch.end + 1 < source.trim(line).end;
        let census = source.census(stretch);
        let may_be_abbreviation =
            census.cells() <= MAX_ABBREVIATION_LETTERS && !census.is_among(&self.census);
        match census.cells().abs_diff(self.census.cells()) {
            0 => has_note,
            1 => has_note && is_space(source.get(stretch.end)) && !may_be_abbreviation,
            _ => false,
        }
    }

    /// Whether `stretch` is as wide as a row, and ends a line that has a note before it.
    fn is_after_note(&self, stretch: Span, line: Span) -> bool {
        let has_note = stretch.start > line.start + 1;
        has_note
            && stretch.end == self.source.trim(line).end
            && self.source.census(stretch).cells() == self.census.cells()
    }
}
