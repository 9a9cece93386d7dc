//! A grid is spelt as codes: 0 ends a row, a cell of one character is that character plus 3, and
//! any other cell is its characters between 1 and 2.

/// Reads how a spelling has changed, and gives the new one.
pub fn read_change(old: &[usize], numbers: &mut impl Iterator<Item = usize>) -> Option<Vec<usize>> {
    let kept_at_start = numbers.next()?;
    let kept_at_end = numbers.next()?;
    let length = numbers.next()?;
    let mut new = old.get(..kept_at_start)?.to_vec();
    for _ in 0..length {
        new.push(numbers.next()?);
    }
    new.extend(&old[old.len().checked_sub(kept_at_end)?..]);
    Some(new)
}

pub fn lists_of(spelling: &[usize]) -> Vec<Vec<String>> {
    let (mut lists, mut cells, mut is_open) = (Vec::new(), Vec::<String>::new(), false);
    for &code in spelling {
        match code {
            0 => lists.push(std::mem::take(&mut cells)),
            1 | 2 => {
                is_open = code == 1;
                cells.extend(is_open.then(String::new));
            }
            _ => {
                let letter = char::from_u32(code as u32 - 3).unwrap_or('?');
                match cells.last_mut().filter(|_| is_open) {
                    Some(cell) => cell.push(letter),
                    None => cells.push(letter.into()),
                }
            }
        }
    }
    lists
}
