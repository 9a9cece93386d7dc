mod common;

use common::{Grid, grid};
use fastrand::Rng;
use tiletrace_core::friends4::Fall;
use tiletrace_core::sacheon::Pair;
use tiletrace_core::{Board, Cell, friends4, sacheon};

/// Each side of where a vector or a band ends.
const EDGE_SIZES: [usize; 14] = [1, 2, 15, 16, 17, 31, 32, 33, 63, 64, 65, 127, 128, 129];

fn board(grid: &Grid) -> Board {
    Board::from_rows(grid).unwrap()
}

fn at(grid: &mut Grid, [row, col]: Cell) -> &mut u8 {
    &mut grid[row as usize][col as usize]
}

fn random_blocks(rng: &mut Rng, height: usize, width: usize) -> Grid {
    let mut alphabet: Vec<u8> = (0..rng.usize(1..5)).map(|_| rng.u8(b'A'..=b'Z')).collect();
    if rng.u8(..4) == 0 {
        alphabet.push(b'.');
    }
    let mut block = || *rng.choice(&alphabet).unwrap();
    (0..height)
        .map(|_| (0..width).map(|_| block()).collect())
        .collect()
}

fn random_pairs(rng: &mut Rng, height: usize, width: usize, most: usize) -> Grid {
    let mut letters: Vec<u8> = (b'A'..=b'Z').collect();
    rng.shuffle(&mut letters);
    letters.truncate(rng.usize(..=most.min(height * width / 2)));
    let mut cells = letters.repeat(2);
    let walls = rng.usize(..=height.min(width) / 2 + 1);
    cells.extend(vec![b'*'; walls]);
    cells.resize(height * width, b'.');
    rng.shuffle(&mut cells);
    cells.chunks(width).map(<[u8]>::to_vec).collect()
}

fn apply_falls(grid: &mut Grid, falls: &[Fall]) {
    let mut by_gravity = grid.clone();
    common::let_fall(&mut by_gravity);
    for fall in falls {
        assert!(fall.length > 0 && fall.distance > 0);
        for row in (fall.row..fall.row + fall.length).rev() {
            let block = std::mem::replace(at(grid, [row, fall.col]), b'.');
            assert_ne!(block, b'.');
            assert_eq!(
                std::mem::replace(at(grid, [row + fall.distance, fall.col]), block),
                b'.'
            );
        }
    }
    assert_eq!(*grid, by_gravity);
}

fn check_friends4(start: &Grid) {
    let trace = friends4::solve(&board(start));
    assert_eq!(trace.answer, common::friends4(start.clone()), "{start:?}");
    assert_eq!(friends4::answer(&board(start)), trace.answer);
    let is_full = !start.concat().contains(&b'.');
    let quick = friends4::plain_answer(&start.join(&b'\n'), start.len());
    assert_eq!(quick, is_full.then_some(trace.answer));

    let mut grid = start.clone();
    apply_falls(&mut grid, &trace.settle);
    for round in &trace.rounds {
        assert_eq!(round.squares, common::squares(&grid));
        let corners = |&[r, c]: &Cell| [[r, c], [r, c + 1], [r + 1, c], [r + 1, c + 1]];
        let covered: std::collections::BTreeSet<_> =
            round.squares.iter().flat_map(corners).collect();
        assert_eq!(round.removed, Vec::from_iter(covered));
        assert!(round.falls.len() <= round.removed.len());
        round
            .removed
            .iter()
            .for_each(|&cell| *at(&mut grid, cell) = b'.');
        apply_falls(&mut grid, &round.falls);
    }
    assert!(common::squares(&grid).is_empty());
    assert_eq!(board(&grid), trace.final_rows);
}

/// The first cell between a path's ends that is not empty.
fn first_obstacle(grid: &mut Grid, path: &[Cell]) -> Option<(char, Cell)> {
    let mut cell = path[0];
    for corner in &path[1..] {
        assert!(
            (cell[0] == corner[0]) != (cell[1] == corner[1]),
            "not a straight leg: {path:?}"
        );
        while cell != *corner {
            cell = [0, 1]
                .map(|i| cell[i] + u16::from(cell[i] < corner[i]) - u16::from(cell[i] > corner[i]));
            if Some(&cell) != path.last() && *at(grid, cell) != b'.' {
                return Some((*at(grid, cell) as char, cell));
            }
        }
    }
    None
}

fn check_pair(grid: &mut Grid, pair: &Pair) {
    assert_eq!(
        pair.cells[..],
        common::cells_where(grid, |b| b as char == pair.tile)
    );
    let in_line = (0..2).any(|i| pair.cells[0][i] == pair.cells[1][i]);
    assert_eq!(pair.routes.len(), if in_line { 1 } else { 2 });
    assert!(in_line || pair.routes[0].path != pair.routes[1].path);
    for route in &pair.routes {
        assert_eq!(route.path.len(), if in_line { 2 } else { 3 });
        assert_eq!([route.path[0], *route.path.last().unwrap()], pair.cells[..]);
        assert_eq!(
            route.blocker.map(|b| (b.tile, b.cell)),
            first_obstacle(grid, &route.path)
        );
    }
}

fn check_standing(grid: &mut Grid, pairs: &[&Pair]) {
    let standing: String = ('A'..='Z')
        .filter(|&c| grid.concat().contains(&(c as u8)))
        .collect();
    assert_eq!(
        pairs.iter().map(|pair| pair.tile).collect::<String>(),
        standing
    );
    pairs.iter().for_each(|pair| check_pair(grid, pair));
}

fn check_sacheon(start: &Grid, all_orders: bool) -> bool {
    let trace = sacheon::solve(&board(start)).unwrap();
    let order = common::sacheon(start, all_orders);
    assert_eq!(
        trace.answer,
        order.as_deref().unwrap_or("IMPOSSIBLE"),
        "{start:?}"
    );
    assert_eq!(
        sacheon::plain_answer(&start.join(&b'\n'), start.len()).unwrap(),
        trace.answer
    );

    let is_blocked = |pair: &Pair| pair.routes.iter().all(|route| route.blocker.is_some());
    let mut grid = start.clone();
    for round in &trace.rounds {
        let own = Pair {
            tile: round.tile,
            cells: round.removed,
            routes: round.routes.clone(),
        };
        let pairs: Vec<_> = round
            .skipped
            .iter()
            .chain([&own])
            .chain(&round.later)
            .collect();
        check_standing(&mut grid, &pairs);
        assert!(round.skipped.iter().all(is_blocked));
        assert!(
            round
                .routes
                .iter()
                .any(|route| route.path == round.path && route.blocker.is_none())
        );
        round
            .removed
            .iter()
            .for_each(|&cell| *at(&mut grid, cell) = b'.');
    }
    check_standing(&mut grid, &trace.stuck.iter().collect::<Vec<_>>());
    assert!(trace.stuck.iter().all(is_blocked));
    assert_eq!(trace.stuck.is_empty(), order.is_some());
    assert_eq!(board(&grid), trace.final_rows);
    order.is_some()
}

#[test]
fn official_friends4_examples() {
    for (text, answer, removed) in [
        ("CCBDE/AAADE/AAABF/CCBBF", 14, [6, 8]),
        ("TTTANT/RRFACC/RRRFCC/TRRRAA/TTMMMF/TMMTTJ", 15, [11, 4]),
    ] {
        let trace = friends4::solve(&board(&grid(text)));
        assert_eq!(trace.answer, answer);
        assert_eq!(
            trace
                .rounds
                .iter()
                .map(|r| r.removed.len())
                .collect::<Vec<_>>(),
            removed
        );
    }
}

#[test]
fn official_sacheon_examples() {
    for (text, answer) in [
        ("DBA/C*A/CDB", "ABCD"),
        ("NRYN/ARYA", "RYAN"),
        (".ZI./M.**/MZU./.IU.", "MUZI"),
        ("AB/BA", "IMPOSSIBLE"),
    ] {
        assert_eq!(sacheon::answer(&board(&grid(text))).unwrap(), answer);
    }
}

#[test]
fn friends4_agrees_with_the_reference_and_its_trace_replays() {
    let mut rng = Rng::with_seed(1);
    for _ in 0..3000 {
        let (height, width) = (rng.usize(1..12), rng.usize(1..12));
        check_friends4(&random_blocks(&mut rng, height, width));
    }
    for height in EDGE_SIZES {
        for width in EDGE_SIZES {
            check_friends4(&random_blocks(&mut rng, height, width));
        }
    }
}

#[test]
fn a_square_is_found_at_every_level() {
    for top in 0..130 {
        let mut tall: Grid = vec![b"AB".to_vec(); 131];
        tall[top] = b"CC".to_vec();
        tall[top + 1] = b"CC".to_vec();
        check_friends4(&tall);
    }
}

#[test]
fn sacheon_agrees_with_a_search_over_all_orders() {
    let mut rng = Rng::with_seed(2);
    let solvable = (0..3000).filter(|_| {
        let (height, width) = (rng.usize(1..6), rng.usize(1..6));
        check_sacheon(&random_pairs(&mut rng, height, width, 5), true)
    });
    assert!(
        (500..2500).contains(&solvable.count()),
        "both outcomes must be well covered"
    );
}

#[test]
fn sacheon_agrees_with_the_reference_on_large_boards() {
    let mut rng = Rng::with_seed(3);
    for height in EDGE_SIZES {
        for width in EDGE_SIZES {
            check_sacheon(&random_pairs(&mut rng, height, width, 26), false);
        }
    }
}

#[test]
fn sacheon_refuses_letters_that_do_not_stand_twice() {
    for text in ["A.", "AAA", "AAAA", "AB/BC"] {
        assert_eq!(sacheon::solve(&board(&grid(text))), None, "{text}");
    }
}

#[test]
fn the_plain_way_in_declines_a_foreign_byte_at_any_place() {
    for (height, width) in [(1, 1), (1, 16), (1, 17), (3, 5), (4, 15), (5, 16)] {
        let lines = |cell| vec![vec![cell; width]; height].join(&b'\n');
        for place in 0..lines(b'A').len() {
            for foreign in [0, b'@', b'[', b'a', b'/', b' ', 0xc1] {
                let (mut blocks, mut tiles) = (lines(b'A'), lines(b'.'));
                (blocks[place], tiles[place]) = (foreign, foreign);
                assert_eq!(friends4::plain_answer(&blocks, height), None);
                assert_eq!(sacheon::plain_answer(&tiles, height), None);
            }
        }
    }
}

#[test]
fn the_plain_way_in_declines_other_shapes() {
    let long = "A".repeat(501);
    for (lines, height) in [
        ("", 0),
        ("", 1),
        ("", 2),
        ("\n", 2),
        ("AAA\nA", 2),
        ("AA\nAA", 1),
        (&long, 1),
    ] {
        assert_eq!(
            friends4::plain_answer(lines.as_bytes(), height),
            None,
            "{lines}"
        );
        assert_eq!(
            sacheon::plain_answer(lines.replace('A', ".").as_bytes(), height),
            None
        );
    }
}
