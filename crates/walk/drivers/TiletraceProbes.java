// What the probes in a Java program call. `probes.cpp` is its twin, and
// `src/instrument/tape.rs` says what both write. It must build on Java 14, and
// can have no imports. The instrumented classes inherit from it, so all else is
// private.

class TiletraceProbes {
  private static final String DIGITS =
      "0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ_=";
  private static final java.util.TreeMap<Integer, Object> grids =
      new java.util.TreeMap<>();
  private static final String[] spellings = new String[4096];
  // For each probe, its last first index, and how often it was passed since a
  // grid changed.
  private static final int[] rows = new int[4096], passes = new int[4096];
  private static final StringBuilder spelling = new StringBuilder();
  private static java.util.function.Consumer<String> tape;
  private static int side, area, stepsLeft, now, cells;
  private static long probesLeft, cellsLeft = 100000000;
  private static boolean hasTile;

  // Only the first `steps` statements are told in full.
  public static void tt_start(java.util.function.Consumer<String> to,
                              int height, int width, int steps) {
    tape = to;
    // A grid is often far larger than the board, which stands in its corner,
    // inside a thin border at most.
    side = Math.max(height, width) + 4;
    area = height * width;
    stepsLeft = steps;
    probesLeft = 20000 + 400L * area;
  }

  private static void write(int... numbers) {
    var text = new StringBuilder();
    for (int number : numbers) {
      for (; number > 31; number /= 32)
        text.append(DIGITS.charAt(32 + number % 32));
      text.append(DIGITS.charAt(number));
    }
    tape.accept(text.toString());
  }

  // The first items of an array, a list or a map, or null for any other value.
  private static java.util.List<?> items(Object list) {
    if (list instanceof java.util.Map) list = ((java.util.Map<?, ?>) list).values();
    var items = new java.util.ArrayList<Object>();
    if (list instanceof java.util.Collection) {
      for (Object item : (java.util.Collection<?>)list)
        if (items.size() < side)
          items.add(item);
        else
          break;
    } else if (list != null && list.getClass().isArray()) {
      for (int at = 0;
           at < Math.min(side, java.lang.reflect.Array.getLength(list)); at++)
        items.add(java.lang.reflect.Array.get(list, at));
    } else
      return null;
    return items;
  }

  // A cell may be a record, such as a letter with a flag. None of its methods
  // is called, since they are the user's code.
  private static String textOf(Object cell) throws Exception {
    if (cell == null || cell instanceof String || cell instanceof Character ||
        cell instanceof Integer)
      return String.valueOf(cell);
    for (var field : cell.getClass().getDeclaredFields()) {
      if (field.getType() != char.class &&field.getType() != String.class)
        continue;
      field.setAccessible(true);
      return String.valueOf(field.get(cell));
    }
    throw new Exception();
  }

  private static void spell(char letter) {
    cells++;
    hasTile |= letter >= 'A' && letter <= 'Z';
    spelling.append((char)(letter + 3));
  }

  private static void spellRow(Object row) throws Exception {
    if (row instanceof CharSequence)
      row = row.toString().toCharArray();
    if (row instanceof char[])
      for (int at = 0; at < Math.min(side, ((char[])row).length); at++)
        spell(((char[])row)[at]);
    else if (row != null)
      for (Object cell : items(row)) {
        String text = textOf(cell);
        hasTile |= cell instanceof Integer && (int)cell > 1 && (int)cell < 100;
        if (text.length() == 1) {
          spell(text.charAt(0));
          continue;
        }
        cells++;
        spelling.append('\1');
        text.chars().limit(8).forEach(
            letter -> spelling.append((char)(letter + 3)));
        spelling.append('\2');
      }
    spelling.append('\0');
  }

  private static void look() {
    for (var entry : grids.entrySet()) {
      spelling.setLength(cells = 0);
      hasTile = false;
      try {
        for (Object row : items(entry.getValue()))
          spellRow(row);
      } catch (Exception notAGrid) {
        continue;
      }
      cellsLeft -= cells;
      String old = spellings[entry.getKey()];
      // A table of flags, or a small one, would only fill the tape.
      if (old == null ? !hasTile || cells < area
                      : spelling.length() == 0 || old.contentEquals(spelling))
        continue;
      if (old == null)
        old = "";
      int start = 0, end = 0,
          shorter = Math.min(old.length(), spelling.length());
      while (start < shorter && old.charAt(start) == spelling.charAt(start))
        start++;
      while (start + end < shorter &&
             old.charAt(old.length() - 1 - end) ==
                 spelling.charAt(spelling.length() - 1 - end))
        end++;
      write(4 * entry.getKey() + 2, now, start, end,
            spelling.length() - start - end);
      write(
          spelling.substring(start, spelling.length() - end).chars().toArray());
      spellings[entry.getKey()] = spelling.toString();
      java.util.Arrays.fill(passes, 0);
    }
  }

  // Before a loop's condition.
  static boolean tt_again(int probe) {
    if (tape == null)
      return false;
    if (probesLeft-- < 0 || cellsLeft < 0) {
      write(7);
      grids.clear();
      tape = text -> {};
      throw new Error("tiletrace");
    }
    tt_leave(probe);
    return false;
  }

  // Before a statement. Past the limit, it is enough to tell whether it ran
  // once or more between two changes.
  static boolean tt_at(int probe) {
    tt_again(probe);
    if (tape != null && stepsLeft-- == 0)
      write(3);
    if (tape != null && (stepsLeft >= 0 || passes[probe]++ < 2))
      write(4 * probe);
    return false;
  }

  static int tt_enter() { return now; }

  static void tt_leave(int probe) {
    if (tape != null)
      look();
    now = probe;
  }

  static <Grid> Grid tt_see(int variable, Grid grid) {
    grids.put(variable, grid);
    tt_leave(now);
    return grid;
  }

  private static int code(Object index) {
    return index instanceof Integer
        ? Math.max(0, Math.min(1 << 20, (Integer)index) + 2)
        : 0;
  }

  static <Index> Index tt_row(int probe, Index index) {
    rows[probe] = code(index);
    return index;
  }

  static <Index> Index tt_col(int probe, int variable, Index index) {
    if (stepsLeft >= 0 && spellings[variable] != null)
      write(4 * probe + 1, rows[probe], code(index));
    return index;
  }
}
