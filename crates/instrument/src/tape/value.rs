//! A small value on a tape. Its first number says what it is:
//!
//! | Number | Value | Then |
//! | --- | --- | --- |
//! | 0 | One that is too large, or of a type that is not shown | |
//! | 1, 2 | False, true | |
//! | 3 | A character | its code |
//! | 4 | A string | its length, and the code of each character |
//! | 5 | A list, a queue or a set | its length, and each member |
//! | 6 | A pair, or an object's fields | their number, and each field |
//! | 7 | Any other number, `null`, or a constant of an enum | its text, as for a string |
//! | 8 and up | A whole number from -1 up, plus 9 | |

/// A longer text would crowd out the other variables.
const MAX_TEXT_CHARS: usize = 60;
/// The drivers nest values less deeply, so this only stops a damaged tape.
const MAX_DEPTH: usize = 8;
const NUMBER_OFFSET: i64 = 9;

#[derive(Clone, Debug, PartialEq)]
pub enum Value {
    Unknown,
    Number(i64),
    /// Any other value that has no parts, as it is shown.
    Simple(String),
    List(Vec<Value>),
    Tuple(Vec<Value>),
}

impl Value {
    /// `None` if the tape ends inside the value.
    pub fn read(numbers: &mut impl Iterator<Item = usize>) -> Option<Self> {
        Self::read_nested(numbers, 0)
    }

    fn read_nested(numbers: &mut impl Iterator<Item = usize>, depth: usize) -> Option<Self> {
        Some(match numbers.next()? {
            0 => Self::Unknown,
            1 => Self::Simple("false".into()),
            2 => Self::Simple("true".into()),
            3 => Self::Simple(format!("{:?}", read_char(numbers)?)),
            4 => Self::Simple(format!("{:?}", read_text(numbers)?)),
            5 => Self::List(Self::read_parts(numbers, depth)?),
            6 => Self::Tuple(Self::read_parts(numbers, depth)?),
            7 => {
                let text = read_text(numbers)?;
                text.parse().map_or(Self::Simple(text), Self::Number)
            }
            number => Self::Number(number as i64 - NUMBER_OFFSET),
        })
    }

    fn read_parts(numbers: &mut impl Iterator<Item = usize>, depth: usize) -> Option<Vec<Self>> {
        let length = numbers.next().filter(|_| depth < MAX_DEPTH)?;
        (0..length)
            .map(|_| Self::read_nested(numbers, depth + 1))
            .collect()
    }

    /// `None` if it is too long to show, or has a part that is unknown.
    pub fn short_text(&self) -> Option<String> {
        let joined = |parts: &[Self]| {
            let texts: Option<Vec<String>> = parts.iter().map(Self::short_text).collect();
            Some(texts?.join(", "))
        };
        let text = match self {
            Self::Unknown => return None,
            Self::Number(number) => number.to_string(),
            Self::Simple(text) => text.clone(),
            Self::List(members) => format!("[{}]", joined(members)?),
            Self::Tuple(fields) => format!("({})", joined(fields)?),
        };
        (text.chars().count() <= MAX_TEXT_CHARS).then_some(text)
    }

    /// If it is a list whose members may all be cells, their pairs in order.
    pub fn pairs(&self) -> Option<Vec<[f64; 2]>> {
        match self {
            Self::List(members) => members.iter().map(Self::pair).collect(),
            _ => None,
        }
    }

    /// The first two numbers of a member such as `(row, col)` or `('A', row, col, turns)`.
    fn pair(&self) -> Option<[f64; 2]> {
        match self.numbers()[..] {
            [first, second, ..] => Some([first as f64, second as f64]),
            _ => None,
        }
    }

    fn numbers(&self) -> Vec<i64> {
        match self {
            Self::Number(number) => vec![*number],
            Self::List(parts) | Self::Tuple(parts) => {
                parts.iter().flat_map(Self::numbers).collect()
            }
            _ => Vec::new(),
        }
    }
}

fn read_char(numbers: &mut impl Iterator<Item = usize>) -> Option<char> {
    Some(char::from_u32(numbers.next()? as u32).unwrap_or('?'))
}

fn read_text(numbers: &mut impl Iterator<Item = usize>) -> Option<String> {
    let length = numbers.next()?;
    (0..length).map(|_| read_char(numbers)).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(numbers: &[usize]) -> Option<Value> {
        Value::read(&mut numbers.iter().copied())
    }

    #[test]
    fn a_list_of_pairs_keeps_its_order() {
        let queue = read(&[5, 2, 6, 2, 11, 9, 6, 2, 8, 10]).unwrap();
        assert_eq!(queue.short_text().unwrap(), "[(2, 0), (-1, 1)]");
        assert_eq!(queue.pairs().unwrap(), [[2.0, 0.0], [-1.0, 1.0]]);
    }

    #[test]
    fn a_number_that_is_written_as_text_is_part_of_a_pair() {
        let (minus, two) = ('-' as usize, '2' as usize);
        let queue = read(&[5, 1, 6, 3, 7, 2, minus, two, 12, 13]).unwrap();
        assert_eq!(queue.pairs().unwrap(), [[-2.0, 3.0]]);
    }

    #[test]
    fn a_list_of_letters_has_no_pairs() {
        let letters = read(&[5, 2, 3, 65, 3, 0]).unwrap();
        assert_eq!(letters.short_text().unwrap(), r"['A', '\0']");
        assert_eq!(letters.pairs(), None);
    }

    #[test]
    fn a_value_that_breaks_off_is_none() {
        assert_eq!(read(&[4, 2, 65]), None);
    }
}
