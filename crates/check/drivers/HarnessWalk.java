// The part of the Java harness that records a walk. It runs the instrumented
// copy of the solution, and prints its tapes on one line, which
// `src/harness/walk.rs` describes and reads.
//
// It is a template that follows `Harness.java`, under the same rules.
// `harness-walk.cpp` does the same for C++, so change the two together.

class TiletraceWalk {
  // By the clock of the check: no walk is begun after the first of these, and
  // every recording is over by the second.
  static final int LAST_START_MS = 8500;
  static final int DEADLINE_MS = 9000;

  // Prints the walk of a board, if it fits in `room` bytes.
  static void print(String[] rows, int room) throws Exception {
    if (rows.length * rows[0].length() > TILETRACE_MAX_RECORDED_CELLS ||
        room < TILETRACE_MIN_WALK_BYTES ||
        Tiletrace.Check.now() > LAST_START_MS)
      return;
    String companions = recordCompanions(rows);
    String line = "";
    // Each try records fewer steps in full, until the line fits.
    int steps = TILETRACE_MAX_WALK_STEPS;
    while (steps > 0 && Tiletrace.Check.now() < DEADLINE_MS) {
      line = pack(companions + "," + cutOff(record(rows, steps), steps), room);
      if (line.length() <= room)
        break;
      steps = steps * 2 / 3;
    }
    if (line.length() <= room)
      Tiletrace.Check.OUT.print(TILETRACE_WALK_LABEL + ":" + line + ";\n");
    Tiletrace.Check.OUT.flush();
  }

  // A tape that is long even with few steps in full, as that of an endless
  // loop is, loses its end. The = is a digit that leaves its number unfinished.
  static String cutOff(String recording, int steps) {
    int length = steps * TILETRACE_TAPE_CHARS_PER_STEP;
    if (steps >= TILETRACE_FEW_WALK_STEPS || recording.length() <= length)
      return recording;
    return recording.substring(0, length) + "=";
  }

  // Records the companion of the board's size, and then those that have a
  // right result, until the solution gets one of them right.
  static String recordCompanions(String[] board) throws Exception {
    String[] companions = TILETRACE_COMPANIONS.split(" ");
    String sections = "";
    for (int index = 0; index < companions.length; index++) {
      String[] parts = companions[index].split(":");
      String[] rows = parts[0].split("/");
      boolean hasResult = parts.length > 1;
      boolean isSameSize =
          rows.length == board.length && rows[0].length() == board[0].length();
      if (!hasResult && !isSameSize)
        continue;
      String recording = record(rows, 0);
      sections += index + "," + recording + ":";
      if (hasResult && recording.startsWith(parts[1] + ","))
        break;
    }
    return sections;
  }

  // Runs the instrumented copy from a fresh start, with `steps` steps recorded
  // in full. Gives its result, a comma and its tape.
  static String record(String[] rows, int steps) throws Exception {
    var loader = new Tiletrace.Loader();
    var tape = new StringBuffer();
    java.util.function.Consumer<String> write = tape::append;
    Class<?> probes = loader.loadClass("TiletraceProbes");
    var start = probes.getMethod("tt_start", java.util.function.Consumer.class,
                                 int.class, int.class, int.class);
    start.setAccessible(true);
    start.invoke(null, write, rows.length, rows[0].length(), steps);

    Class<?> type = loader.loadClass(TILETRACE_COPY_CLASS);
    // The result stays "hung" unless the call ends in time.
    String[] result = {"h"};
    Runnable call = () -> result[0] = Tiletrace.Caller.resultOn(type, rows);
    Thread thread = Tiletrace.Caller.startThread(call);
    long leftMs = DEADLINE_MS - Tiletrace.Check.now();
    thread.join(Math.max(1, Math.min(TILETRACE_RECORDING_MS, leftMs)));
    return result[0].replaceAll("[^-A-Za-z0-9]", "") + "," + tape;
  }

  // Replaces each repeat of earlier text with ~ and three digits. It gives up
  // once the text is longer than `room`.
  static String pack(String text, int room) {
    String digits = TILETRACE_DIGITS;
    int base = digits.length();
    var packed = new StringBuilder();
    int index = 0;
    while (index < text.length() && packed.length() <= room) {
      int longest = 0;
      int distance = 0;
      int earliest = Math.max(0, index - TILETRACE_MAX_REPEAT_DISTANCE);
      for (int start = earliest; start < index; start++) {
        int length = repeatLength(text, start, index);
        if (length > longest) {
          longest = length;
          distance = index - start;
        }
      }
      if (longest < TILETRACE_MIN_REPEAT_CHARS) {
        packed.append(text.charAt(index));
        index++;
      } else {
        packed.append('~');
        packed.append(digits.charAt(distance / base));
        packed.append(digits.charAt(distance % base));
        packed.append(digits.charAt(longest - TILETRACE_MIN_REPEAT_CHARS));
        index += longest;
      }
    }
    return packed.toString();
  }

  // How many characters from `index` on repeat those from `start` on.
  static int repeatLength(String text, int start, int index) {
    int limit = Math.min(TILETRACE_MAX_REPEAT_CHARS, text.length() - index);
    int length = 0;
    while (length < limit &&
           text.charAt(start + length) == text.charAt(index + length))
      length++;
    return length;
  }
}
