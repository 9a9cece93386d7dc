//! The columns that a round has to look at. Keeping this list makes a round's cost follow what
//! changed, and not the board's area.

/// A column, from one level to its top.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Task {
    pub col: usize,
    pub lowest_level: usize,
}

/// Tasks from left to right, with at most one for each column.
pub struct Worklist {
    /// Only the first `len` count. The room is made once, so adding a task never allocates.
    tasks: Vec<Task>,
    len: usize,
}

impl Worklist {
    /// An empty list for a board of that width.
    pub fn new(width: usize) -> Self {
        // `add_neighbours` may name one column past the board.
        let tasks = vec![Task::default(); width + 1];
        Self { tasks, len: 0 }
    }

    pub fn is_empty(&self) -> bool {
        self.len == 0
    }

    /// Replaces the tasks with one for the whole of each column.
    pub fn fill(&mut self, width: usize) {
        for (col, task) in self.tasks[..width].iter_mut().enumerate() {
            *task = Task {
                col,
                lowest_level: 0,
            };
        }
        self.len = width;
    }

    /// Adds `col` and the column to its right. Calls must come from left to right.
    pub fn add_neighbours(&mut self, col: usize, lowest_level: usize) {
        match self.tasks[..self.len].last_mut() {
            Some(last) if last.col == col => {
                last.lowest_level = last.lowest_level.min(lowest_level)
            }
            _ => self.push(Task { col, lowest_level }),
        }
        self.push(Task {
            col: col + 1,
            lowest_level,
        });
    }

    /// Gives the tasks, and leaves the list empty.
    pub fn drain(&mut self) -> &[Task] {
        let len = std::mem::take(&mut self.len);
        &self.tasks[..len]
    }

    fn push(&mut self, task: Task) {
        self.tasks[self.len] = task;
        self.len += 1;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_column_that_is_added_twice_keeps_the_lower_level() {
        let mut list = Worklist::new(4);
        list.add_neighbours(0, 5);
        list.add_neighbours(1, 2);
        let tasks = [(0, 5), (1, 2), (2, 2)].map(|(col, lowest_level)| Task { col, lowest_level });
        assert_eq!(list.drain(), tasks);
        assert!(list.is_empty());
    }
}
