//! The forms in which a board is written, and the settings in which it stands.

use fastrand::Rng;

use super::pick;

/// What stands round the items of a board or a row, and between them.
#[derive(Clone, Copy)]
pub struct Punctuation {
    /// In that of a row, `%` stands for the row's number.
    pub open: &'static str,
    pub between: &'static str,
    pub close: &'static str,
}

impl Punctuation {
    const fn new(open: &'static str, between: &'static str, close: &'static str) -> Self {
        Self {
            open,
            between,
            close,
        }
    }

    const fn joined_by(between: &'static str) -> Self {
        Self::new("", between, "")
    }

    fn join(self, items: &[String]) -> String {
        format!("{}{}{}", self.open, items.join(self.between), self.close)
    }
}

const ROW_ON_EACH_LINE: Punctuation = Punctuation::joined_by("\n");
const BARE_CELLS: Punctuation = Punctuation::joined_by("");
const LISTED_CELLS: Punctuation = Punctuation::new("[", ", ", "]");
const TABLE_CELLS: Punctuation = Punctuation::new("| ", " | ", " |");
const STATEMENTS: [Punctuation; 2] = [
    Punctuation::new("g.push_back(\"", "", "\");"),
    Punctuation::new("b[%] = \"", "", "\";"),
];
const DEBUGGER_ROWS: [Punctuation; 3] = [
    Punctuation::new("\"", "", "\","),
    Punctuation::new(" % = \"", "", "\""),
    Punctuation::new("[", "][", "]"),
];

const LIST_BRACKETS: [(&str, &str); 5] = [
    ("[", "]"),
    ("{", "}"),
    ("new String[] {", "}"),
    ("vec![", "]"),
    ("arrayOf(", ")"),
];
const QUOTES: [Punctuation; 5] = [
    Punctuation::new("\"", "", "\""),
    Punctuation::new("'", "", "'"),
    Punctuation::new("“", "", "”"),
    Punctuation::new("`", "", "`"),
    Punctuation::new("\\\"", "", "\\\""),
];

/// An empty cell as a loop prints it. The dot is listed twice, since it is the commonest.
const PRINTED_EMPTY_CELLS: [&str; 7] = [".", ".", "0", "@", "-1", "_", "\0"];
/// An empty cell in a list of quoted cells.
const LITERAL_EMPTY_CELLS: [&str; 11] = [
    "0", "-1", "''", "' '", "'-'", "'.'", "'#'", "'\\x00'", "null", "None", "False",
];

#[derive(Clone, Copy)]
pub struct Form {
    pub board: Punctuation,
    row: Punctuation,
    /// What stands on either side of a tile.
    cell_quote: &'static str,
    pub empty_cell: &'static str,
}

impl Form {
    fn new(board: Punctuation, row: Punctuation) -> Self {
        Self {
            board,
            row,
            cell_quote: "",
            empty_cell: ".",
        }
    }

    fn on_lines(row: Punctuation) -> Self {
        Self::new(ROW_ON_EACH_LINE, row)
    }

    pub fn with_empty_cell(self, empty_cell: &'static str) -> Self {
        Self { empty_cell, ..self }
    }

    fn with_quoted_cells(self) -> Self {
        Self {
            cell_quote: "'",
            ..self
        }
    }

    pub fn random(rng: &mut Rng) -> Self {
        let (open, close) = pick(rng, &LIST_BRACKETS);
        let list = Punctuation::new(open, pick(rng, &[",", ", ", ",\n    "]), close);
        let mut row_quotes = QUOTES.to_vec();
        // Without quotes, the rows in `arrayOf(AAB, AAC)` would be the names of variables.
        if close != ")" {
            row_quotes.push(BARE_CELLS);
        }
        let string = pick(rng, &row_quotes);
        let printed_empty = pick(rng, &PRINTED_EMPTY_CELLS);
        let literal_empty = pick(rng, &LITERAL_EMPTY_CELLS);

        match rng.u8(..14) {
            0..3 => Self::new(list, string),
            3 => Self::new(list, LISTED_CELLS)
                .with_quoted_cells()
                .with_empty_cell(literal_empty),
            4 => Self::on_lines(LISTED_CELLS)
                .with_quoted_cells()
                .with_empty_cell(literal_empty),
            5 => {
                let open = pick(rng, &["[", "%: ["]);
                Self::on_lines(Punctuation {
                    open,
                    ..LISTED_CELLS
                })
                .with_empty_cell(printed_empty)
            }
            6 => Self::on_lines(pick(rng, &STATEMENTS)),
            7 => Self::on_lines(pick(rng, &DEBUGGER_ROWS)),
            8 => {
                let slash = pick(rng, &["/", "/", " / "]);
                Self::new(Punctuation::joined_by(slash), BARE_CELLS)
            }
            9 => {
                let label = pick(rng, &["%: ", "% ", "%. ", "[DEBUG] "]);
                Self::on_lines(Punctuation::new(label, "", ""))
            }
            10 => {
                let separator = pick(rng, &[" ", "\t", ",", ", ", ";"]);
                Self::on_lines(Punctuation::joined_by(separator)).with_empty_cell(printed_empty)
            }
            11 => Self::on_lines(TABLE_CELLS),
            _ => Self::on_lines(BARE_CELLS).with_empty_cell(printed_empty),
        }
    }

    pub fn write_rows(&self, rows: &[String]) -> Vec<String> {
        let Punctuation {
            open,
            between,
            close,
        } = self.row;
        let mut written_rows = Vec::new();
        for (index, row) in rows.iter().enumerate() {
            let open = open.replace('%', &index.to_string());
            let cells: Vec<String> = row.chars().map(|cell| self.write_cell(cell)).collect();
            written_rows.push(format!("{open}{}{close}", cells.join(between)));
        }
        written_rows
    }

    fn write_cell(&self, cell: char) -> String {
        if cell == '.' {
            return self.empty_cell.to_owned();
        }
        let quote = self.cell_quote;
        format!("{quote}{cell}{quote}")
    }

    /// The written rows as a board, in one of the settings where such a board stands.
    pub fn write_board(&self, rng: &mut Rng, written_rows: &[String], width: usize) -> String {
        let board = self.board.join(written_rows);
        let height = written_rows.len();
        let setting = rng.u8(..6);
        let is_list = !self.board.open.is_empty();
        if is_list {
            match setting {
                0 | 1 => board,
                2 => format!("print(solution({height}, {width}, {board}))"),
                3 => format!("m = {height}\nn = {width}\nboard = {board};"),
                4 => format!("m\tn\tboard\n{height}\t{width}\t{board}"),
                _ => format!("테스트 1\n입력값 〉\t{height}, {width}, {board}"),
            }
        } else {
            match setting {
                0 | 1 => board,
                2 => format!("예제 1\n{board}"),
                3 => format!("Example 2\n{board}\n\nThe end."),
                _ => format!("{height} {width}\n{board}"),
            }
        }
    }
}
