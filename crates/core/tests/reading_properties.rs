use fastrand::Rng;
use tiletrace_core::Puzzle;
use tiletrace_core::parse::{parse_boards, read_rows};

fn pick<T: Copy>(rng: &mut Rng, options: &[T]) -> T {
    options[rng.usize(..options.len())]
}

/// At least 2x2, with a letter in the first and last column, since spaces round a board are lost.
fn random_board(rng: &mut Rng) -> (Puzzle, Vec<String>) {
    let (height, width) = (rng.usize(2..7), rng.usize(2..7));
    let mut letters: Vec<char> = ('A'..='Z').collect();
    rng.shuffle(&mut letters);
    let puzzle = pick(rng, &[Puzzle::Friends4, Puzzle::Sacheon]);
    let mut cells: Vec<char> = if puzzle == Puzzle::Friends4 {
        letters[3] = pick(rng, &['.', letters[0]]);
        (0..height * width).map(|_| pick(rng, &letters[..4])).collect()
    } else {
        let mut cells = letters[..rng.usize(1..=height * width / 2)].repeat(2);
        cells.resize_with(height * width, || pick(rng, &['.', '.', '*']));
        cells
    };
    rng.shuffle(&mut cells);
    let column_has_letter =
        |col: usize| cells.iter().skip(col).step_by(width).any(char::is_ascii_uppercase);
    if !column_has_letter(0) || !column_has_letter(width - 1) {
        return random_board(rng);
    }
    (puzzle, cells.chunks(width).map(String::from_iter).collect())
}

fn each_row(rows: &[String], separator: &str, write: impl Fn(&str) -> String) -> String {
    rows.iter().map(|row| write(row)).collect::<Vec<_>>().join(separator)
}

fn cells(row: &str, separator: &str, quote: &str, empty: &str) -> String {
    let cell = |c| if c == '.' { empty.to_owned() } else { format!("{quote}{c}{quote}") };
    row.chars().map(cell).collect::<Vec<_>>().join(separator)
}

fn write_list(rng: &mut Rng, rows: &[String]) -> String {
    let brackets =
        [("[", "]"), ("{", "}"), ("new String[] {", "}"), ("vec![", "]"), ("arrayOf(", ")")];
    let (open, close) = pick(rng, &brackets);
    let quotes = [("\"", "\""), ("'", "'"), ("“", "”"), ("`", "`"), ("\\\"", "\\\""), ("", "")];
    let (left, right) = pick(rng, &quotes[..if close == ")" { 5 } else { 6 }]);
    let separator = pick(rng, &[",", ", ", ",\n    "]);
    let body = if rng.bool() {
        each_row(rows, separator, |row| format!("{left}{row}{right}"))
    } else {
        let empty =
            pick(rng, &["0", "-1", "''", "' '", "'-'", "'.'", "'@'", "'#'", "null", "None"]);
        each_row(rows, separator, |row| format!("[{}]", cells(row, ", ", "'", empty)))
    };
    let (m, n) = (rows.len(), rows[0].len());
    match rng.u8(..5) {
        0 => format!("{open}{body}{close}"),
        1 => format!("print(solution({m}, {n}, {open}{body}{close}))"),
        2 => format!("m = {m}\nn = {n}\nboard = {open}{body},\n{close};"),
        3 => format!("m\tn\tboard\n{m}\t{n}\t{open}{body}{close}"),
        _ => format!("테스트 1\n입력값 〉\t{m}, {n}, {open}{body}{close}"),
    }
}

fn write_lines(rng: &mut Rng, rows: &[String]) -> String {
    let empty = pick(rng, &[".", "0", "@", "-1"]);
    let body = match rng.u8(..6) {
        0 => rows.join("\n"),
        1 => rows.join("/"),
        2 => each_row(rows, "\n", |row| format!("g.push_back(\"{row}\");")),
        3 => each_row(rows, "\n", |row| format!("[{}]", cells(row, ", ", "", empty))),
        4 => each_row(rows, "\n", |row| cells(row, "", "", empty)),
        _ => {
            let separator = pick(rng, &[" ", "\t", ",", ", ", ";"]);
            each_row(rows, "\n", |row| cells(row, separator, "", empty))
        }
    };
    let size = format!("{} {}\n", rows.len(), rows[0].len());
    format!("{}{body}", pick(rng, &["", "예제 1\n", "Example 2\n", &size]))
}

fn disguise(rng: &mut Rng, text: &str) -> String {
    let prefixed =
        |prefix: &str| text.lines().map(|line| format!("{prefix}{line}\n")).collect::<String>();
    let text = match rng.u8(..9) {
        0 => prefixed("// "),
        1 => format!("/**\n{} */", prefixed(" * ")),
        2 => prefixed("    "),
        3 => format!("Look at this:\n\n```\n{text}\n```\n\nIt fails."),
        4 => format!("<pre><code>{text}</code></pre>"),
        5 => prefixed("> "),
        _ => text.to_owned(),
    };
    let full_width = |c: char| {
        if c.is_ascii_uppercase() { char::from_u32(c as u32 + 0xfee0).unwrap() } else { c }
    };
    match rng.u8(..8) {
        0 => format!("\u{feff}{}", text.replace('\n', "\r\n")),
        1 => text.replace(' ', "\u{a0}"),
        2 => text.replace("...", "…"),
        3 => text.replace('\n', "\u{200b}\n"),
        4 => text.chars().map(full_width).collect(),
        _ => text,
    }
}

fn write_any(rng: &mut Rng, rows: &[String]) -> String {
    let text = if rng.bool() { write_list(rng, rows) } else { write_lines(rng, rows) };
    disguise(rng, &text)
}

#[track_caller]
fn assert_none(failures: &[String]) {
    assert!(
        failures.is_empty(),
        "{} failures:\n{}",
        failures.len(),
        failures[..failures.len().min(12)].join("\n")
    );
}

#[test]
fn any_board_in_any_form_reads_back_the_same() {
    let mut rng = Rng::with_seed(1);
    let mut failures = Vec::new();
    for _ in 0..20_000 {
        let (puzzle, rows) = random_board(&mut rng);
        let text = write_any(&mut rng, &rows);
        let read: Vec<_> = parse_boards(&text, Some(puzzle))
            .into_iter()
            .map(|entry| {
                entry
                    .map(|reading| reading.rows.row_strings())
                    .map_err(|refusal| refusal.error.code)
            })
            .collect();
        if read != [Ok(rows)] {
            failures.push(format!("{text:?} gave {read:?}"));
        }
    }
    assert_none(&failures);
}

#[test]
fn a_damaged_row_is_reported_and_never_cut_away() {
    let mut rng = Rng::with_seed(2);
    let mut failures = Vec::new();
    for _ in 0..10_000 {
        let (height, width) = (rng.usize(3..6), rng.usize(4..7));
        let mut row = || (0..width).map(|_| rng.char('A'..='D')).collect();
        let mut rows: Vec<String> = (0..height).map(|_| row()).collect();
        let (row, col) = (rng.usize(..height), rng.usize(1..width - 1));
        rows[row]
            .replace_range(col..=col, pick(&mut rng, &["", "AB", "?", "7", "가", "_", "%", "é"]));
        let text = write_any(&mut rng, &rows);
        let entries = parse_boards(&text, Some(Puzzle::Friends4));
        if entries.is_empty() || entries.iter().any(Result::is_ok) {
            failures.push(format!("{text:?}"));
        }
    }
    assert_none(&failures);
}

#[test]
fn arbitrary_text_never_panics_and_every_place_is_in_the_text() {
    const PIECES: &str = "[~]~{~}~(~)~\"~'~`~,~, ~;~:~=~|~/~//~/*~*/~#~# ~ * ~*~.~-~-1~0~1~2 2~ ~  ~\t~\n~\n~\n~\n\n~\r~\\~\\n~\
        A~B~AB~AAB~ab~m~board~null~IMPOSSIBLE~<~>~<br>~<tr>~</td>~&~&#~&quot;~…~가~〉~😀~\u{feff}~\0~+~|---|~g.add(~기댓값";
    let pieces: Vec<&str> = PIECES.split('~').collect();
    let mut rng = Rng::with_seed(3);
    for round in 0..60_000 {
        let mut text = if round % 2 == 0 {
            String::new()
        } else {
            let (_, rows) = random_board(&mut rng);
            write_any(&mut rng, &rows)
        };
        for _ in 0..rng.usize(..if text.is_empty() { 24 } else { 5 }) {
            let at = rng.usize(..=text.len());
            if text.is_char_boundary(at) {
                text.insert_str(at, pick(&mut rng, &pieces));
            }
        }
        let outcome = std::panic::catch_unwind(|| {
            let rows: Vec<String> = text.split('/').map(String::from).collect();
            (read_rows(&rows, None), parse_boards(&text, None))
        });
        let (_, entries) = outcome.unwrap_or_else(|_| panic!("on {text:?}"));
        let lines: Vec<_> = text
            .replace("\r\n", "\n")
            .split(['\r', '\n'])
            .map(|line| line.chars().count())
            .collect();
        for problem in entries
            .into_iter()
            .flat_map(|entry| entry.map_or_else(|r| vec![r.error], |r| r.warnings))
        {
            if let (Some(line), Some(column)) = (problem.line, problem.column) {
                assert!(column <= lines[line - 1] + 1, "{problem:?} in {text:?}");
            }
        }
    }
}
