//! The rules written the slow and obvious way. Shares no code with the solver.

pub type Grid = Vec<Vec<u8>>;

pub fn grid(text: &str) -> Grid {
    text.split('/').map(|row| row.as_bytes().to_vec()).collect()
}

pub fn let_fall(grid: &mut Grid) {
    for col in 0..grid[0].len() {
        let mut blocks: Vec<u8> = grid
            .iter()
            .map(|row| row[col])
            .filter(|&b| b != b'.')
            .collect();
        for row in grid.iter_mut().rev() {
            row[col] = blocks.pop().unwrap_or(b'.');
        }
    }
}

pub fn squares(grid: &Grid) -> Vec<[u16; 2]> {
    let mut found = Vec::new();
    for r in 0..grid.len() - 1 {
        for c in 0..grid[0].len() - 1 {
            let v = grid[r][c];
            if v != b'.' && [grid[r][c + 1], grid[r + 1][c], grid[r + 1][c + 1]] == [v; 3] {
                found.push([r as u16, c as u16]);
            }
        }
    }
    found
}

pub fn cells_where(grid: &Grid, wanted: impl Fn(u8) -> bool) -> Vec<[u16; 2]> {
    let all = (0..grid.len()).flat_map(|r| (0..grid[0].len()).map(move |c| (r, c)));
    all.filter(|&(r, c)| wanted(grid[r][c]))
        .map(|(r, c)| [r as u16, c as u16])
        .collect()
}

pub fn friends4(mut grid: Grid) -> u32 {
    let before = cells_where(&grid, |b| b != b'.').len();
    loop {
        let_fall(&mut grid);
        let found = squares(&grid);
        if found.is_empty() {
            return (before - cells_where(&grid, |b| b != b'.').len()) as u32;
        }
        for [r, c] in found {
            for (down, across) in [(0, 0), (0, 1), (1, 0), (1, 1)] {
                grid[r as usize + down][c as usize + across] = b'.';
            }
        }
    }
}

/// Walks out from one tile in every direction, turning at most once.
fn can_go(grid: &Grid, letter: u8) -> bool {
    fn walk(grid: &Grid, letter: u8, at: (i32, i32), step: (i32, i32), may_turn: bool) -> bool {
        let at = (at.0 + step.0, at.1 + step.1);
        match grid
            .get(at.0 as usize)
            .and_then(|row| row.get(at.1 as usize))
        {
            Some(b'.') => {
                let turns = [(step.1, step.0), (-step.1, -step.0)];
                walk(grid, letter, at, step, may_turn)
                    || may_turn
                        && turns
                            .iter()
                            .any(|&turn| walk(grid, letter, at, turn, false))
            }
            found => found == Some(&letter),
        }
    }
    cells_where(grid, |b| b == letter)
        .first()
        .is_some_and(|&[r, c]| {
            let steps = [(0, 1), (1, 0), (0, -1), (-1, 0)];
            steps
                .iter()
                .any(|&step| walk(grid, letter, (r.into(), c.into()), step, true))
        })
}

fn without(grid: &Grid, letter: u8) -> Grid {
    let erase = |&b: &u8| if b == letter { b'.' } else { b };
    grid.iter()
        .map(|row| row.iter().map(erase).collect())
        .collect()
}

/// With `all_orders`, a dead end is backed out of, so nothing is assumed about taking the first
/// letter.
pub fn sacheon(grid: &Grid, all_orders: bool) -> Option<String> {
    if cells_where(grid, |b| b.is_ascii_uppercase()).is_empty() {
        return Some(String::new());
    }
    let free = (b'A'..=b'Z').filter(|&letter| can_go(grid, letter));
    free.take(if all_orders { 26 } else { 1 })
        .filter_map(|letter| {
            let rest = sacheon(&without(grid, letter), all_orders)?;
            Some(format!("{}{rest}", letter as char))
        })
        .min()
}
