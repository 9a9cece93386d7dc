// What the probes in a C++ program call. `TiletraceProbes.java` is its twin,
// and `src/instrument/tape.rs` says what both write. It must build as C++17,
// and includes only what every solution does, since other headers take names
// that they use.

#include <string>
#include <vector>

// Whoever runs the program gives these. The first is how many statements to
// tell in full, or -1 for no tape at all.
int tiletrace_steps();
void tiletrace_write(const std::string &tape);
[[noreturn]] void tiletrace_stop();

// A grid, for as long as its variable lives. The static members are the
// recorder.
struct tt_Watch {
  using Text = std::string;
  static inline tt_Watch *newest;
  static inline Text spelling, spellings[4096];
  // For each probe, its last first index, and how often it was passed since a
  // grid changed.
  static inline int rows[4096];
  static inline char passes[4096];
  static inline int side, area, steps_left, now, cells;
  static inline long long probes_left, cells_left = 200000000;
  static inline bool is_on, has_tile;

  int variable;
  const void *first = nullptr;
  long height = 0, width = 0;
  void (*spell)(const tt_Watch &) = nullptr;
  tt_Watch *older = newest;

  template <class Grid>
  tt_Watch(int variable, const Grid &grid) : variable(variable) {
    if constexpr (std::is_pointer_v<Grid>) {
      // A pointer does not say how large its array is, but the array's own
      // variable does.
      for (tt_Watch *other = older; other && !spell; other = other->older)
        if (other->first == (const void *)grid)
          first = other->first, height = other->height, width = other->width,
          spell = other->spell;
    } else if constexpr (is_list((Grid *)nullptr, 0)) {
      first = &grid;
      spell = [](const tt_Watch &self) {
        int left = side;
        for (const auto &row : *(const Grid *)self.first)
          if (left--)
            spell_row(row);
          else
            break;
      };
    }
    begin();
  }

  template <class Row>
  tt_Watch(int variable, const Row *first, long height)
      : variable(variable), first(first), height(height) {
    spell = [](const tt_Watch &self) {
      for (long row = 0; row < self.height && row < side; row++)
        spell_row(((const Row *)self.first)[row]);
    };
    begin();
  }

  template <class Cell>
  tt_Watch(int variable, const Cell *first, long height, long width)
      : variable(variable), first(first), height(height), width(width) {
    spell = [](const tt_Watch &self) {
      for (long row = 0; row < self.height && row < side;
           row++, spelling += '\0')
        for (long col = 0; col < self.width && col < side; col++)
          spell_cell(((const Cell *)self.first)[row * self.width + col]);
    };
    begin();
  }

  void begin() {
    newest = this;
    look();
  }
  ~tt_Watch() {
    look();
    newest = older;
  }

  template <class List>
  static constexpr auto is_list(List *list, int)
      -> decltype(std::begin(*list), true) {
    return true;
  }
  static constexpr bool is_list(const void *, long) { return false; }

  static void spell_letter(unsigned char letter) {
    spelling += (char)(letter > 126 ? '?' + 3 : letter + 3);
  }

  static void spell_text(const Text &text) {
    if (text.size() == 1)
      return spell_cell(text[0]);
    cells++;
    spelling += '\1';
    for (char letter : text.substr(0, 8))
      spell_letter(letter);
    spelling += '\2';
  }

  template <class Cell> static void spell_cell(const Cell &cell) {
    if constexpr (std::is_same_v<Cell, char>)
      cells++, has_tile |= cell >= 'A' && cell <= 'Z', spell_letter(cell);
    else if constexpr (std::is_same_v<Cell, Text>)
      spell_text(cell);
    else if constexpr (std::is_integral_v<Cell>)
      has_tile |= cell > 1 && cell < 100, spell_text(std::to_string(cell));
  }

  template <class Flag>
  static void spell_cell(const std::pair<char, Flag> &cell) {
    spell_cell(cell.first);
  }

  template <class Row> static void spell_row(const Row &row) {
    int left = side;
    if constexpr (is_list((Row *)nullptr, 0))
      for (const auto &cell : row)
        if (left--)
          spell_cell(cell);
        else
          break;
    spelling += '\0';
  }

  static Text digits(unsigned number) {
    const char *all =
        "0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ_=";
    return number < 32 ? Text(1, all[number])
                       : all[32 + number % 32] + digits(number / 32);
  }

  static void look() {
    for (tt_Watch *watch = is_on ? newest : nullptr, *same; watch;
         watch = watch->older) {
      // Of a function that calls itself, only the innermost call counts.
      for (same = newest; same->variable != watch->variable;)
        same = same->older;
      if (same != watch || !watch->spell)
        continue;
      spelling.clear();
      cells = has_tile = false;
      watch->spell(*watch);
      cells_left -= cells;
      Text &old = spellings[watch->variable];
      // A table of flags, or a small one, would only fill the tape.
      if (old.empty() ? !has_tile || cells < area
                      : spelling.empty() || old == spelling)
        continue;
      unsigned start = 0, end = 0, length = spelling.size(),
               shorter = length < old.size() ? length : old.size();
      while (start < shorter && old[start] == spelling[start])
        start++;
      while (start + end < shorter &&
             old[old.size() - 1 - end] == spelling[length - 1 - end])
        end++;
      Text event;
      for (unsigned number : {4u * watch->variable + 2, 0u + now, start, end,
                              length - start - end})
        event += digits(number);
      for (unsigned at = start; at < length - end; at++)
        event += digits((unsigned char)spelling[at]);
      tiletrace_write(event);
      old = spelling;
      for (char &count : passes)
        count = 0;
    }
  }

  template <class Index> static int code(const Index &index) {
    if constexpr (std::is_integral_v<Index>)
      return (int)index >= -1 && (int)index < 1 << 20 ? (int)index + 2 : 0;
    else
      return 0;
  }
};

// After a call, the line that made it goes on.
struct tt_Call {
  int caller = tt_Watch::now;
  ~tt_Call() {
    tt_Watch::look();
    tt_Watch::now = caller;
  }
};

inline void tt_start(int height, int width) {
  tt_Watch::steps_left = tiletrace_steps();
  tt_Watch::is_on = tt_Watch::steps_left >= 0;
  // A grid is often far larger than the board, which stands in its corner,
  // inside a thin border at most.
  tt_Watch::side = (height > width ? height : width) + 4;
  tt_Watch::area = height * width;
  tt_Watch::probes_left = 20000 + 400ll * height * width;
}

// Before a loop's condition. With no tape, the probe is still kept, to tell the
// line of a crash.
inline void tt_again(int probe) {
  if (tt_Watch::is_on) {
    if (tt_Watch::probes_left-- < 0 || tt_Watch::cells_left < 0)
      tiletrace_write("7"), tiletrace_stop();
    tt_Watch::look();
  }
  *(volatile int *)&tt_Watch::now = probe;
}

// Before a statement. Past the limit, it is enough to tell whether it ran once
// or more between two changes.
inline bool tt_at(int probe) {
  tt_again(probe);
  if (!tt_Watch::is_on)
    return false;
  if (tt_Watch::steps_left-- == 0)
    tiletrace_write("3");
  if (tt_Watch::steps_left >= 0 ||
      (tt_Watch::passes[probe] < 2 && ++tt_Watch::passes[probe]))
    tiletrace_write(tt_Watch::digits(4 * probe));
  return false;
}

inline void tt_tell_cell(int probe, int variable, int col) {
  if (tt_Watch::steps_left >= 0 && !tt_Watch::spellings[variable].empty())
    tiletrace_write(tt_Watch::digits(4 * probe + 1) +
                    tt_Watch::digits(tt_Watch::rows[probe]) +
                    tt_Watch::digits(col));
}

template <class Index> Index tt_row(int probe, Index index) {
  *(volatile int *)&tt_Watch::now = probe;
  tt_Watch::rows[probe] = tt_Watch::code(index);
  return index;
}

template <class Index> Index tt_col(int probe, int variable, Index index) {
  if (tt_Watch::is_on)
    tt_tell_cell(probe, variable, tt_Watch::code(index));
  return index;
}
