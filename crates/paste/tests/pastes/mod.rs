//! Writes random boards in every form that the reader takes, and damages them as people do.

use fastrand::Rng;
use tiletrace_core::Puzzle;

pub fn pick<T: Copy>(rng: &mut Rng, options: &[T]) -> T {
    options[rng.usize(..options.len())]
}

/// At least 2x2, with a letter in the first and last column, since spaces round a board are lost.
pub fn random_board(rng: &mut Rng) -> (Puzzle, Vec<String>) {
    let (height, width) = (rng.usize(2..7), rng.usize(2..7));
    let mut letters: Vec<char> = ('A'..='Z').collect();
    rng.shuffle(&mut letters);
    let puzzle = pick(rng, &[Puzzle::Friends4, Puzzle::Sacheon]);
    let mut cells: Vec<char> = if puzzle == Puzzle::Friends4 {
        letters[3] = pick(rng, &['.', letters[0], letters[3]]);
        (0..height * width)
            .map(|_| pick(rng, &letters[..4]))
            .collect()
    } else {
        let mut cells = letters[..rng.usize(1..=height * width / 2)].repeat(2);
        cells.resize_with(height * width, || pick(rng, &['.', '.', '*']));
        cells
    };
    rng.shuffle(&mut cells);
    let column_has_letter = |col: usize| {
        cells
            .iter()
            .skip(col)
            .step_by(width)
            .any(char::is_ascii_uppercase)
    };
    if !column_has_letter(0) || !column_has_letter(width - 1) {
        return random_board(rng);
    }
    (puzzle, cells.chunks(width).map(String::from_iter).collect())
}

/// How a board is written: what stands round it, round each row and round each cell. `%` is a row's
/// number.
#[derive(Clone, Copy)]
pub struct Form {
    board: [&'static str; 3],
    row: [&'static str; 3],
    quote: &'static str,
    empty: &'static str,
}

impl Form {
    pub fn random(rng: &mut Rng) -> Self {
        let form = |board, row| Self {
            board,
            row,
            quote: "",
            empty: ".",
        };
        let lists = [
            ("[", "]"),
            ("{", "}"),
            ("new String[] {", "}"),
            ("vec![", "]"),
            ("arrayOf(", ")"),
        ];
        let (open, close) = pick(rng, &lists);
        let list = [open, pick(rng, &[",", ", ", ",\n    "]), close];
        let lines = ["", "\n", ""];
        let quotes = [
            ("\"", "\""),
            ("'", "'"),
            ("“", "”"),
            ("`", "`"),
            ("\\\"", "\\\""),
            ("", ""),
        ];
        let (left, right) = pick(rng, &quotes[..if close == ")" { 5 } else { 6 }]);
        let marker = pick(rng, &[".", ".", "0", "@", "-1", "_", "\0"]);
        let literals = [
            "0", "-1", "''", "' '", "'-'", "'.'", "'#'", "'\\x00'", "null", "None", "False",
        ];
        let literal = pick(rng, &literals);
        match rng.u8(..14) {
            0..3 => form(list, [left, "", right]),
            3 => Self {
                quote: "'",
                empty: literal,
                ..form(list, ["[", ", ", "]"])
            },
            4 => Self {
                quote: "'",
                empty: literal,
                ..form(lines, ["[", ", ", "]"])
            },
            5 => Self {
                empty: marker,
                ..form(lines, [pick(rng, &["[", "%: ["]), ", ", "]"])
            },
            6 => form(
                lines,
                pick(
                    rng,
                    &[["g.push_back(\"", "", "\");"], ["b[%] = \"", "", "\";"]],
                ),
            ),
            7 => form(
                lines,
                pick(
                    rng,
                    &[["\"", "", "\","], [" % = \"", "", "\""], ["[", "][", "]"]],
                ),
            ),
            8 => form(["", pick(rng, &["/", "/", " / "]), ""], ["", "", ""]),
            9 => form(
                lines,
                [pick(rng, &["%: ", "% ", "%. ", "[DEBUG] "]), "", ""],
            ),
            10 => Self {
                empty: marker,
                ..form(lines, ["", pick(rng, &[" ", "\t", ",", ", ", ";"]), ""])
            },
            11 => form(lines, ["| ", " | ", " |"]),
            _ => Self {
                empty: marker,
                ..form(lines, ["", "", ""])
            },
        }
    }

    pub fn rows(&self, rows: &[String]) -> Vec<String> {
        let [before, between, after] = self.row;
        let cell = |c| {
            if c == '.' {
                self.empty.to_owned()
            } else {
                format!("{0}{c}{0}", self.quote)
            }
        };
        let row = |(index, row): (usize, &String)| {
            let cells = row.chars().map(cell).collect::<Vec<_>>().join(between);
            format!("{}{cells}{after}", before.replace('%', &index.to_string()))
        };
        rows.iter().enumerate().map(row).collect()
    }

    /// The written rows, in one of the settings where such a board of this size stands.
    pub fn board(&self, rng: &mut Rng, rows: &[String], [m, n]: [usize; 2]) -> String {
        let [open, between, close] = self.board;
        let board = format!("{open}{}{close}", rows.join(between));
        match (open.is_empty(), rng.u8(..6)) {
            (_, 0 | 1) => board,
            (true, 2) => format!("예제 1\n{board}"),
            (true, 3) => format!("Example 2\n{board}\n\nThe end."),
            (true, _) => format!("{m} {n}\n{board}"),
            (_, 2) => format!("print(solution({m}, {n}, {board}))"),
            (_, 3) => format!("m = {m}\nn = {n}\nboard = {board};"),
            (_, 4) => format!("m\tn\tboard\n{m}\t{n}\t{board}"),
            _ => format!("테스트 1\n입력값 〉\t{m}, {n}, {board}"),
        }
    }
}

pub fn disguise(rng: &mut Rng, text: &str) -> String {
    let prefixed = |prefix: &str| {
        text.lines()
            .map(|line| format!("{prefix}{line}\n"))
            .collect::<String>()
    };
    let text = match rng.u8(..10) {
        0 => prefixed("// "),
        1 => format!("/**\n{} */", prefixed(" * ")),
        2 => prefixed("    "),
        3 => format!("Look at this:\n\n```text\n{text}\n```\n\nIt fails."),
        4 => format!("<pre><code>{text}</code></pre>"),
        5 => prefixed("> "),
        _ => text.to_owned(),
    };
    let full_width = |c: char| {
        if c.is_ascii_uppercase() {
            char::from_u32(c as u32 + 0xfee0).unwrap()
        } else {
            c
        }
    };
    match rng.u8(..12) {
        0 => format!("\u{feff}{}", text.replace('\n', "\r\n")),
        1 => text.replace(' ', "\u{a0}"),
        2 => text.replace("...", "…"),
        3 => text.replace('\n', "\u{200b}\n"),
        4 => text.chars().map(full_width).collect(),
        _ => text,
    }
}

pub fn write(rng: &mut Rng, rows: &[String]) -> String {
    let form = Form::random(rng);
    let text = form.board(rng, &form.rows(rows), [rows.len(), rows[0].len()]);
    disguise(rng, &text)
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Damage {
    LostCell,
    DoubledCell,
    ForeignCell,
    HalfRow,
    Jamo,
    Digits,
    Word,
    LostQuoteOrBracket,
    BlankLine,
    Note,
    GluedText,
}

pub const DAMAGES: [Damage; 11] = {
    use Damage::*;
    [
        LostCell,
        DoubledCell,
        ForeignCell,
        HalfRow,
        Jamo,
        Digits,
        Word,
        LostQuoteOrBracket,
        BlankLine,
        Note,
        GluedText,
    ]
};

/// What follows a row when no line end is printed after it, or when another paste is put right
/// behind it.
const GLUED_TEXTS: [&str; 16] = [
    "1 4 ABBA",
    "14",
    "14 blocks were removed",
    "answer: 14",
    "Answer = 14",
    "result=8",
    "done in 3 ms",
    "Process finished with exit code 0",
    "ERROR: index 5 is out of range",
    "user@host:~/work$ ",
    "C:\\Users\\me>",
    "-- round 2 --",
    "...and so on",
    "(0, 1) (1, 1)",
    "정답은 14입니다",
    "테스트 2 〉 실패 (0.52ms, 10.1MB)",
];

/// The text of a board with one row damaged, and the rows as they then stand in it.
pub fn write_damaged(
    rng: &mut Rng,
    rows: &[String],
    damage: Damage,
    index: usize,
) -> (String, Vec<String>) {
    let (form, width, mut rows) = (Form::random(rng), rows[0].len(), rows.to_vec());
    let (row, col) = (&mut rows[index], rng.usize(..width));
    let words = [
        ["ok", "Hi", "가나"],
        ["end", "MAP", "여기서"],
        ["next", "Test", "CASE"],
        ["hello", "Board", "INPUT"],
        ["answer", "OUTPUT", "Result"],
    ];
    match damage {
        Damage::LostCell => drop(row.remove(col)),
        Damage::DoubledCell => row.insert(col, row.as_bytes()[col].into()),
        Damage::ForeignCell => {
            row.replace_range(
                col..=col,
                pick(
                    rng,
                    &[
                        "?", "7", "가", "ㅁ", "%", "é", "А", "!", ":", "=", "'", "\"", "`",
                    ],
                ),
            );
        }
        Damage::HalfRow => row.truncate(width / 2),
        Damage::Jamo => {
            *row = (0..width)
                .map(|_| pick(rng, &['ㅁ', 'ㅠ', 'ㅊ', 'ㅇ', 'ㄷ']))
                .collect()
        }
        // Two other numbers would plainly be a size.
        Damage::Digits if width == 2 => *row = format!("0{}", rng.char('1'..='9')),
        Damage::Digits => *row = (0..width).map(|_| rng.char('1'..='9')).collect(),
        Damage::Word => *row = pick(rng, &words[width - 2]).into(),
        _ => {}
    }
    // Written with another sign, such a row is plainly something else: `0` is an answer, and `___`
    // a rule.
    let form = if rows[index].bytes().all(|cell| cell == b'.') {
        Form { empty: ".", ..form }
    } else {
        form
    };
    let mut written = form.rows(&rows);
    let row = &mut written[index];
    match damage {
        Damage::BlankLine if index == 0 => {
            *row += if form.board[1].contains('\n') {
                "\n"
            } else {
                ""
            }
        }
        Damage::BlankLine => row.insert_str(
            0,
            if form.board[1].contains('\n') {
                "\n"
            } else {
                "\n\n"
            },
        ),
        Damage::Note if rng.u8(..4) == 0 => {
            row.insert_str(0, pick(rng, &["-> ", "여기 ", "note: "]))
        }
        Damage::Note => {
            *row += pick(
                rng,
                &[
                    " <- here",
                    " 여기",
                    " (here)",
                    " ← 틀림",
                    " is wrong",
                    "인 경우",
                ],
            )
        }
        _ => {}
    }
    let mut text = form.board(rng, &written, [rows.len(), width]);
    if damage == Damage::GluedText {
        let row_start = text.rfind(&written[index]).unwrap();
        let line_end = text[row_start..]
            .find('\n')
            .map_or(text.len(), |length| row_start + length);
        text.insert_str(line_end, pick(rng, &GLUED_TEXTS));
    }
    if damage == Damage::LostQuoteOrBracket {
        // The list's own brackets go with its first and last row.
        let start = text.find(&written[index]).unwrap();
        let from = start
            - if index == 0 {
                form.board[0].len().min(1)
            } else {
                0
            };
        let to = start
            + written[index].len()
            + if index + 1 == rows.len() {
                form.board[2].len()
            } else {
                0
            };
        let marks: Vec<_> = text
            .char_indices()
            .filter(|&(at, c)| (from..to).contains(&at) && "\"'`“”[]{}()".contains(c))
            .collect();
        if !marks.is_empty() {
            text.remove(pick(rng, &marks).0);
        }
    }
    (disguise(rng, &text), rows)
}
