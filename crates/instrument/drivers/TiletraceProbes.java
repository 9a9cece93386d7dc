// What the probes in a Java program call. `probes.cpp` is its twin, and
// `src/tape/` says what both write. It must build on Java 14, and
// can have no imports. The instrumented classes inherit from it, so all else is
// private.

class TiletraceProbes {
  // The tape's own events.
  private static final int GRID_CHANGED = 2, STEP_LIMIT_REACHED = 3,
                           CALL_ENDS = 4, CALL_HAS_RESULT = 5, RUN_CUT_OFF = 7;
  private static final String DIGITS =
      "0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ_=";
  private static final java.util.TreeMap<Integer, Object> grids =
      new java.util.TreeMap<>();
  // The grids of each call's own variables, the innermost call first.
  private static final java.util
      .Deque<java.util.Map<Integer, Object>> localGrids =
      new java.util.ArrayDeque<>();
  // A probe is given this in place of a variable that it cannot read.
  static final Object tt_unknown = new Object();
  private static final String[] spellings = new String[4096];
  // For each probe, its last first index, and how often it was passed since a
  // grid changed.
  private static final int[] rows = new int[4096], passes = new int[4096];
  private static final StringBuilder spelling = new StringBuilder();
  private static java.util.function.Consumer<String> tape;
  private static int side, area, stepsLeft, currentProbe, cells;
  private static long probesLeft, cellsLeft = 100000000;
  private static boolean hasTile;

  // `steps` is the step limit.
  public static void tt_start(java.util.function.Consumer<String> to,
                              int height, int width, int steps) {
    tape = to;
    // A grid is often far larger than the board, which stands in its corner,
    // inside a thin border at most.
    side = Math.max(height, width) + 4;
    area = height * width;
    stepsLeft = steps;
    probesLeft = 30000 + 600L * area;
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
  private static java.util.List<?> items(Object list, int max) {
    if (list instanceof java.util.Map) list = ((java.util.Map<?, ?>) list).values();
    var items = new java.util.ArrayList<Object>();
    if (list instanceof java.util.Collection) {
      for (Object item : (java.util.Collection<?>)list)
        if (items.size() < max)
          items.add(item);
        else
          break;
    } else if (list != null && list.getClass().isArray()) {
      for (int at = 0;
           at < Math.min(max, java.lang.reflect.Array.getLength(list)); at++)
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

  private static void spellLetter(char letter) {
    cells++;
    hasTile |= letter >= 'A' && letter <= 'Z';
    spelling.append((char)(letter + 3));
  }

  private static void spellRow(Object row) throws Exception {
    if (row instanceof CharSequence)
      row = row.toString().toCharArray();
    if (row instanceof char[])
      for (int at = 0; at < Math.min(side, ((char[])row).length); at++)
        spellLetter(((char[])row)[at]);
    else if (row != null)
      for (Object cell : items(row, side)) {
        String text = textOf(cell);
        hasTile |= cell instanceof Integer && (int)cell > 1 && (int)cell < 100;
        if (text.length() == 1) {
          spellLetter(text.charAt(0));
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

  private static void writeGridChanges() {
    for (var entry : grids.entrySet()) {
      spelling.setLength(0);
      cells = 0;
      hasTile = false;
      try {
        for (Object row : items(entry.getValue(), side))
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
      write(GRID_CHANGED, entry.getKey(), currentProbe, start, end,
            spelling.length() - start - end);
      write(
          spelling.substring(start, spelling.length() - end).chars().toArray());
      spellings[entry.getKey()] = spelling.toString();
      java.util.Arrays.fill(passes, 0);
    }
  }

  private static boolean isWithinStepLimit() {
    return tape != null && stepsLeft >= 0;
  }

  private static void writeText(int kind, String text) {
    write(kind, text.length());
    write(text.chars().toArray());
  }

  // Whether its class is the user's, and not the library's.
  private static boolean isOwn(Object value) {
    return value.getClass().getClassLoader() != null;
  }

  // The numbers, letters and flags in an object, or null if it has too few or
  // too many. Java 14 warns if a field of the library is forced open.
  private static java.util.List<?> fields(Object value) throws Exception {
    var found = new java.util.ArrayList<Object>();
    for (var field : value.getClass().getDeclaredFields()) {
      int modifiers = field.getModifiers();
      if (java.lang.reflect.Modifier.isStatic(modifiers) ||
          !isOwn(value) && !java.lang.reflect.Modifier.isPublic(modifiers))
        continue;
      field.setAccessible(true);
      Object part = field.get(value);
      if (field.getType().isPrimitive() || part instanceof Integer ||
          part instanceof Long || part instanceof Character)
        found.add(part);
    }
    return found.size() < 2 || found.size() > 6 ? null : found;
  }

  private static void writeParts(Object value, int depth) {
    boolean isList = value.getClass().isArray() ||
                     !isOwn(value) && value instanceof java.util.Collection;
    int max = depth == 0 ? 100 : 6;
    java.util.List<?> parts = null;
    try {
      parts = isList ? items(value, max + 1) : fields(value);
    } catch (Exception cannotBeRead) {
    }
    if (parts == null || parts.size() > max || depth > 1) {
      write(0);
      return;
    }
    write(isList ? 5 : 6, parts.size());
    for (Object part : parts)
      writeValue(part, depth + 1);
  }

  // No method of the user's is called, since that could change the run.
  private static void writeValue(Object value, int depth) {
    if (value instanceof Boolean)
      write((Boolean)value ? 2 : 1);
    else if (value instanceof Character)
      write(3, (Character)value);
    else if (encodeIndex(value) > 0)
      write(encodeIndex(value) + 7);
    else if (value == null || !isOwn(value) && value instanceof Number)
      writeText(7, "" + value);
    else if (value instanceof Enum)
      writeText(7, ((Enum<?>)value).name());
    else if (!isOwn(value) && value instanceof CharSequence &&
             value.toString().length() <= 40)
      writeText(4, value.toString());
    else
      writeParts(value, depth);
  }

  static boolean tt_show(int probe, Object... values) {
    if (isWithinStepLimit()) {
      write(probe);
      for (Object value : values)
        writeValue(value, 0);
    }
    return true;
  }

  private static void moveTo(int probe) {
    if (tape != null)
      writeGridChanges();
    currentProbe = probe;
  }

  // Where a loop starts a pass.
  static boolean tt_again(int probe) {
    if (tape == null)
      return true;
    if (probesLeft-- < 0 || cellsLeft < 0) {
      write(RUN_CUT_OFF);
      grids.clear();
      tape = text -> {};
      throw new Error("tiletrace");
    }
    moveTo(probe);
    if (stepsLeft-- == 0)
      write(STEP_LIMIT_REACHED);
    return tt_show(probe);
  }

  // Before a statement. Past the step limit, a statement is written at most
  // twice between two changes of a grid, which keeps the tape short.
  static void tt_at(int probe) {
    tt_again(probe);
    if (tape != null && stepsLeft < 0 && passes[probe]++ < 2)
      write(probe);
  }

  // Gives the caller's probe, for `tt_leave`.
  static int tt_enter(int probe, Object... arguments) {
    moveTo(currentProbe);
    tt_show(probe, arguments);
    localGrids.push(new java.util.HashMap<>());
    return currentProbe;
  }

  static <Result> Result tt_result(Result result) {
    tt_show(CALL_HAS_RESULT, new Object[] {result});
    return result;
  }

  static void tt_leave(int caller) {
    moveTo(caller);
    tt_show(CALL_ENDS);
    var ended = localGrids.poll();
    if (ended != null)
      ended.keySet().forEach(TiletraceProbes::watchOuterCall);
  }

  // After a recursive call, its variable is that of the call outside again.
  private static void watchOuterCall(int variable) {
    for (var locals : localGrids)
      if (locals.containsKey(variable)) {
        grids.put(variable, locals.get(variable));
        return;
      }
  }

  static <Grid> Grid tt_watch_field(int variable, Grid grid) {
    grids.put(variable, grid);
    moveTo(currentProbe);
    return grid;
  }

  static <Grid> Grid tt_watch_local(int variable, Grid grid) {
    if (!localGrids.isEmpty())
      localGrids.peek().put(variable, grid);
    return tt_watch_field(variable, grid);
  }

  // Which row of which grid this very object is, or -1. One object that is
  // several rows of a grid tells nothing.
  static int tt_find(Object row) {
    if (!isWithinStepLimit())
      return -1;
    for (var entry : grids.entrySet()) {
      var all = items(entry.getValue(), side);
      if (all == null || spellings[entry.getKey()] == null)
        continue;
      int found = -1, count = 0;
      for (int at = 0; at < all.size(); at++)
        if (all.get(at) == row && count++ == 0)
          found = at;
      if (count == 1)
        return 128 * entry.getKey() + found;
    }
    return -1;
  }

  static <Index> Index tt_item(int probe, int row, Index index) {
    if (isWithinStepLimit() && row >= 0)
      write(probe, row, encodeIndex(index));
    return index;
  }

  // An index plus 2, or 0 if it is below -1, huge or no int.
  private static int encodeIndex(Object index) {
    boolean isSmall = index instanceof Integer && (Integer)index < 1 << 20;
    return isSmall ? Math.max(0, (Integer)index + 2) : 0;
  }

  static <Index> Index tt_row(int probe, Index index) {
    rows[probe] = encodeIndex(index);
    return index;
  }

  static <Index> Index tt_col(int probe, int variable, Index index) {
    if (isWithinStepLimit() && spellings[variable] != null)
      write(probe, rows[probe], encodeIndex(index));
    return index;
  }
}
