// What the probes in a C++ program call. `TiletraceProbes.java` is its twin,
// and `src/tape/` says what both write. It must build as C++17,
// and includes only what every solution does, since other headers take names
// that they use.

#include <string>
#include <vector>

// Whoever runs the program gives these. The first is the step limit, or -1 for
// no tape at all.
int tiletrace_steps();
void tiletrace_write(const std::string &tape);
[[noreturn]] void tiletrace_stop();

// The tape's own events.
enum tt_Event {
  tt_grid_changed = 2,
  tt_step_limit_reached = 3,
  tt_call_ends = 4,
  tt_call_has_result = 5,
  tt_run_cut_off = 7
};

// A probe is given this in place of a variable that it cannot read.
inline constexpr decltype(nullptr) tt_unknown = nullptr;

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
  static inline int side, area, steps_left, current_probe, cells;
  static inline long long probes_left, cells_left = 200000000;
  static inline bool is_on, has_tile;
  // While `tt_find` has a grid spelt: the row to look for, and its index.
  static inline const void *wanted_row;
  static inline int row_count, found_row;

  int variable;
  const void *first = nullptr;
  long height = 0, width = 0;
  void (*spell_grid)(const tt_Watch &) = nullptr;
  tt_Watch *older = newest;

  template <class Grid>
  tt_Watch(int variable, const Grid &grid) : variable(variable) {
    if constexpr (std::is_pointer_v<Grid>) {
      // A pointer does not say how large its array is, but the array's own
      // variable does.
      for (tt_Watch *other = older; other && !spell_grid; other = other->older)
        if (other->first == (const void *)grid) {
          first = other->first;
          height = other->height;
          width = other->width;
          spell_grid = other->spell_grid;
        }
    } else if constexpr (is_list((Grid *)nullptr, 0)) {
      first = &grid;
      spell_grid = [](const tt_Watch &self) {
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
    spell_grid = [](const tt_Watch &self) {
      for (long row = 0; row < self.height && row < side; row++)
        spell_row(((const Row *)self.first)[row]);
    };
    begin();
  }

  template <class Cell>
  tt_Watch(int variable, const Cell *first, long height, long width)
      : variable(variable), first(first), height(height), width(width) {
    spell_grid = [](const tt_Watch &self) {
      for (long row = 0; row < self.height && row < side; row++) {
        const Cell *cells = (const Cell *)self.first + row * self.width;
        for (long col = 0; col < self.width && col < side; col++)
          spell_cell(cells[col]);
        end_row(cells);
      }
    };
    begin();
  }

  void begin() {
    newest = this;
    write_grid_changes();
  }
  ~tt_Watch() {
    write_grid_changes();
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
    if constexpr (std::is_same_v<Cell, char>) {
      cells++;
      has_tile |= cell >= 'A' && cell <= 'Z';
      spell_letter(cell);
    } else if constexpr (std::is_same_v<Cell, Text>) {
      spell_text(cell);
    } else if constexpr (std::is_integral_v<Cell>) {
      has_tile |= cell > 1 && cell < 100;
      spell_text(std::to_string(cell));
    }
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
    end_row(&row);
  }

  static void end_row(const void *row) {
    spelling += '\0';
    if (row == wanted_row)
      found_row = row_count;
    row_count++;
  }

  static Text digits(unsigned number) {
    const char *all =
        "0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ_=";
    return number < 32 ? Text(1, all[number])
                       : all[32 + number % 32] + digits(number / 32);
  }

  static void write_grid_changes() {
    for (tt_Watch *watch = is_on ? newest : nullptr, *same; watch;
         watch = watch->older) {
      // Of a function that calls itself, only the innermost call counts.
      for (same = newest; same->variable != watch->variable;)
        same = same->older;
      if (same != watch || !watch->spell_grid)
        continue;
      spelling.clear();
      cells = 0;
      row_count = 0;
      has_tile = false;
      watch->spell_grid(*watch);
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
      for (unsigned number :
           {0u + tt_grid_changed, 0u + watch->variable, 0u + current_probe,
            start, end, length - start - end})
        event += digits(number);
      for (unsigned at = start; at < length - end; at++)
        event += digits((unsigned char)spelling[at]);
      tiletrace_write(event);
      old = spelling;
      for (char &count : passes)
        count = 0;
    }
  }

  // An index plus 2, or 0 if it is below -1, huge or no integer.
  template <class Index> static int encode_index(const Index &index) {
    if constexpr (std::is_integral_v<Index>)
      return (int)index >= -1 && (int)index < 1 << 20 ? (int)index + 2 : 0;
    else
      return 0;
  }
};

// Writes small values. No function of the user's is called, since that could
// change the run.
struct tt_Value {
  using Text = std::string;

  static Text digits(unsigned number) { return tt_Watch::digits(number); }

  static Text text(int kind, const Text &letters) {
    Text written = digits(kind) + digits(letters.size());
    for (unsigned char letter : letters)
      written += digits(letter > 126 ? '?' : letter);
    return written;
  }

  // As in `2.5`, `1e-09` and `3.0`. The last must not pass for a whole number.
  static Text decimal(double number, int precision) {
    char buffer[32];
    __builtin_snprintf(buffer, sizeof buffer, "%.*g", precision, number);
    Text written = buffer;
    bool is_whole = written.find_first_not_of("-0123456789") == Text::npos;
    return is_whole ? written + ".0" : written;
  }

  template <class... Fields> static Text tuple(const Fields &...fields) {
    return (("6" + digits(sizeof...(fields))) + ... + of(fields, 1));
  }

  // A queue or a stack keeps its members in the protected field `c`.
  template <class Queue> struct Opened : Queue {
    static const auto &members(const Queue &queue) { return queue.*&Opened::c; }
  };

  template <class Value> static Text of(const Value &value, int depth) {
    if constexpr (std::is_same_v<Value, bool>)
      return value ? "2" : "1";
    else if constexpr (std::is_same_v<Value, char>)
      return "3" + digits((unsigned char)value);
    else if constexpr (std::is_same_v<Value, Text>)
      return value.size() > 40 ? "0" : text(4, value);
    else if constexpr (std::is_floating_point_v<Value>)
      return text(7, decimal(value, sizeof(Value) > sizeof(float) ? 15 : 7));
    else if constexpr (std::is_integral_v<Value> && sizeof(Value) <= 8) {
      int code = tt_Watch::encode_index(value);
      bool is_small =
          code && (Value)(code - 2) == value && (code > 1 || value < 0);
      return is_small ? digits(code + 7) : text(7, std::to_string(value));
    } else if constexpr (std::is_class_v<Value>)
      return parts(&value, depth);
    else
      return "0";
  }

  // These take pointers, so that the last one fits whatever no other does.

  template <class First, class Second>
  static Text parts(const std::pair<First, Second> *pair, int) {
    return tuple(pair->first, pair->second);
  }

  template <class... Fields>
  static Text parts(const std::tuple<Fields...> *value, int) {
    return apply([](const auto &...fields) { return tuple(fields...); },
                 *value);
  }

  template <class Struct>
  static auto parts(const Struct *value, int) -> decltype(value->tt_fields()) {
    return value->tt_fields();
  }

  template <class Queue, typename Queue::container_type * = nullptr>
  static Text parts(const Queue *queue, int depth) {
    return of(Opened<Queue>::members(*queue), depth);
  }

  template <class List, typename List::const_reverse_iterator * = nullptr>
  static Text parts(const List *list, int depth) {
    return members(*list, depth);
  }

  template <class Set, typename Set::hasher * = nullptr>
  static Text parts(const Set *set, int depth) {
    return members(*set, depth);
  }

  static Text parts(const void *, int) { return "0"; }

  template <class List> static Text members(const List &list, int depth) {
    if (depth > 1 || list.size() > (depth ? 6 : 100))
      return "0";
    Text written = "5" + digits(list.size());
    for (const auto &member : list)
      written += of(member, depth + 1);
    return written;
  }
};

inline bool tt_is_within_step_limit() {
  return tt_Watch::is_on && tt_Watch::steps_left >= 0;
}

template <class... Values> void tt_show(int probe, const Values &...values) {
  if (tt_is_within_step_limit())
    tiletrace_write((tt_Watch::digits(probe) + ... + tt_Value::of(values, 0)));
}

template <class Result> Result tt_result(Result result) {
  tt_show(tt_call_has_result, result);
  return result;
}

// A call, for as long as it runs. After it, the line that made it goes on.
struct tt_Call {
  int caller = tt_Watch::current_probe;
  template <class... Values> tt_Call(int probe, const Values &...arguments) {
    tt_Watch::write_grid_changes();
    tt_show(probe, arguments...);
  }
  ~tt_Call() {
    tt_Watch::write_grid_changes();
    tt_Watch::current_probe = caller;
    tt_show(tt_call_ends);
  }
};

inline void tt_start(int height, int width) {
  tt_Watch::steps_left = tiletrace_steps();
  tt_Watch::is_on = tt_Watch::steps_left >= 0;
  // A grid is often far larger than the board, which stands in its corner,
  // inside a thin border at most.
  tt_Watch::side = (height > width ? height : width) + 4;
  tt_Watch::area = height * width;
  tt_Watch::probes_left = 30000 + 600ll * height * width;
}

// Where a loop starts a pass. With no tape, the probe is still kept, to tell
// the line of a crash.
inline void tt_again(int probe) {
  if (tt_Watch::is_on) {
    if (tt_Watch::probes_left-- < 0 || tt_Watch::cells_left < 0) {
      tiletrace_write(tt_Watch::digits(tt_run_cut_off));
      tiletrace_stop();
    }
    tt_Watch::write_grid_changes();
    if (tt_Watch::steps_left-- == 0)
      tiletrace_write(tt_Watch::digits(tt_step_limit_reached));
    tt_show(probe);
  }
  *(volatile int *)&tt_Watch::current_probe = probe;
}

// Before a statement. Past the step limit, a statement is written at most twice
// between two changes of a grid, which keeps the tape short.
inline void tt_at(int probe) {
  tt_again(probe);
  if (tt_Watch::is_on && !tt_is_within_step_limit() &&
      tt_Watch::passes[probe] < 2) {
    tt_Watch::passes[probe]++;
    tiletrace_write(tt_Watch::digits(probe));
  }
}

// Which row of which grid is at this address, or -1.
inline int tt_find(const void *row) {
  using Watch = tt_Watch;
  Watch::wanted_row = row;
  Watch *watch = tt_is_within_step_limit() ? Watch::newest : nullptr;
  for (; watch; watch = watch->older) {
    Watch::row_count = 0;
    Watch::found_row = -1;
    if (watch->spell_grid && !Watch::spellings[watch->variable].empty())
      watch->spell_grid(*watch);
    if (Watch::found_row >= 0)
      return 128 * watch->variable + Watch::found_row;
  }
  return -1;
}

template <class Row, class = std::enable_if_t<std::is_class_v<Row>>>
int tt_find(const Row &row) {
  return tt_find((const void *)&row);
}

inline void tt_tell_cell(int probe, int row, int col) {
  tiletrace_write(tt_Watch::digits(probe) + tt_Watch::digits(row) +
                  tt_Watch::digits(col));
}

template <class Index> Index tt_item(int probe, int row, Index index) {
  if (tt_is_within_step_limit() && row >= 0)
    tt_tell_cell(probe, row, tt_Watch::encode_index(index));
  return index;
}

template <class Index> Index tt_row(int probe, Index index) {
  *(volatile int *)&tt_Watch::current_probe = probe;
  tt_Watch::rows[probe] = tt_Watch::encode_index(index);
  return index;
}

template <class Index> Index tt_col(int probe, int variable, Index index) {
  if (tt_is_within_step_limit() && !tt_Watch::spellings[variable].empty())
    tt_tell_cell(probe, tt_Watch::rows[probe], tt_Watch::encode_index(index));
  return index;
}
