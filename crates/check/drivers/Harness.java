// The harness that is added to a Java solution. It runs the solution on each
// board of the deck, and prints a verdict and a line of evidence.
//
// This file is a template. `src/harness/mod.rs` fills in each `TILETRACE_*`
// name, and `src/harness/limits.rs` explains the numbers among them.
// `src/harness/output.rs` reads what is printed. `harness.cpp` does the same
// for C++, so change the two together.
//
// It follows the user's code in one file. So it must build on Java 14, can
// have no imports, and must not take a class name that the user might.
//
// A "result" is a letter for how a call ended, and then a text: c14 is the
// count 14. `src/harness/result.rs` lists the letters.

class Tiletrace {
  // Each Loader loads this class again, so the harness keeps all other state
  // in the nested classes.
  static boolean isStarted;

  // The user's solution calls this first, and returns a dummy value if it
  // gives true. The judge's first call of solution thus runs the whole check.
  static boolean takesOver() {
    if (isHarnessThread())
      return false;
    if (!isStarted) {
      isStarted = true;
      Check.run();
    }
    return true;
  }

  static boolean isHarnessThread() {
    var group = Thread.currentThread().getThreadGroup();
    return group.getName().equals("tiletrace");
  }

  static boolean isStatic(int modifiers) {
    return java.lang.reflect.Modifier.isStatic(modifiers);
  }

  // Loads the user's classes again, which resets their static fields.
  static class Loader extends ClassLoader {
    final java.util.List<Class<?>> userClasses = new java.util.ArrayList<>();

    Loader() { super(ClassLoader.getPlatformClassLoader()); }

    protected Class<?> findClass(String name) throws ClassNotFoundException {
      String path = "/" + name.replace('.', '/') + ".class";
      try (var file = Tiletrace.class.getResourceAsStream(path)) {
        byte[] bytes = file.readAllBytes();
        Class<?> type = defineClass(name, bytes, 0, bytes.length);
        if (!name.startsWith("Tiletrace"))
          userClasses.add(type);
        return type;
      } catch (Exception error) {
        throw new ClassNotFoundException(name);
      }
    }

    // Whether one call could leave something behind for the next. If not, one
    // loader serves every board, which is many times faster.
    boolean hasState() {
      // Reading a class's fields may load more classes, hence the copy.
      for (Class<?> type : userClasses.toArray(new Class<?>[0]))
        for (var field : type.getDeclaredFields())
          if (isStatic(field.getModifiers()) && !isConstant(field))
            return true;
      return false;
    }

    static boolean isConstant(java.lang.reflect.Field field) {
      Class<?> type = field.getType();
      boolean isFinal =
          java.lang.reflect.Modifier.isFinal(field.getModifiers());
      return isFinal && (type.isPrimitive() || type == String.class);
    }
  }

  // A board of the deck, with its right result.
  static class Case {
    final String[] rows;
    final int group;
    final String right;

    // `src/harness/encoding.rs` describes an entry, such as 2b4A:4.
    Case(String entry) {
      String[] parts = entry.split("[a-d:]", -1);
      int width = Integer.parseInt(parts[0]);
      String cells = expandRuns(parts[1]);
      rows = new String[cells.length() / width];
      for (int row = 0; row < rows.length; row++)
        rows[row] = cells.substring(row * width, (row + 1) * width);
      group = entry.charAt(parts[0].length()) - 'a';
      String answer = parts[2].isEmpty() ? TILETRACE_DULL_ANSWER : parts[2];
      right = TILETRACE_RESULT_LETTER + answer;
    }

    // Turns 3AB into AAAB.
    static String expandRuns(String runs) {
      var cells = new StringBuilder();
      int count = 0;
      for (char c : runs.toCharArray()) {
        if (c >= '0' && c <= '9') {
          count = count * 10 + c - '0';
        } else {
          cells.append(String.valueOf(c).repeat(Math.max(1, count)));
          count = 0;
        }
      }
      return cells.toString();
    }

    static Case[] readDeck() {
      String[] entries = (TILETRACE_DECK).split(" ");
      Case[] deck = new Case[entries.length];
      for (int index = 0; index < deck.length; index++)
        deck[index] = new Case(entries[index]);
      return deck;
    }
  }

  // One part of the search. `src/harness/schedule.rs` explains the fields.
  static class Stage {
    final int kind, start, end, callLimitMs, lastStartMs;

    Stage(int[] fields) {
      kind = fields[0];
      start = fields[1];
      end = fields[2];
      callLimitMs = fields[3];
      lastStartMs = fields[4];
    }

    // Whether it is too late to start another board.
    boolean isLate() {
      return Check.now() > TILETRACE_LAST_START_MS ||
          Check.now() - Check.stalledMs > lastStartMs;
    }
  }

  // Calls the user's solution by reflection, since each Loader has its own.
  static class Caller {
    static final ThreadGroup GROUP = new ThreadGroup("tiletrace");
    // Room for deep recursion, which the judge allows.
    static final int STACK_BYTES = 64 << 20;

    // As a daemon, a call that never ends holds up no exit.
    static Thread startThread(Runnable task) {
      Thread thread = new Thread(GROUP, task, "solution", STACK_BYTES);
      thread.setDaemon(true);
      thread.start();
      return thread;
    }

    static Object instance(Class<?> type) throws Exception {
      if (type.isMemberClass() && !isStatic(type.getModifiers())) {
        Class<?> outer = type.getEnclosingClass();
        var constructor = type.getDeclaredConstructor(outer);
        constructor.setAccessible(true);
        return constructor.newInstance(instance(outer));
      }
      var constructor = type.getDeclaredConstructor();
      constructor.setAccessible(true);
      return constructor.newInstance();
    }

    static Object call(Class<?> type, String[] rows) throws Exception {
      var method = type.getDeclaredMethod("solution", int.class, int.class,
                                          String[].class);
      method.setAccessible(true);
      Object receiver = isStatic(method.getModifiers()) ? null : instance(type);
      // The solution may write to its array, so it gets a copy.
      return method.invoke(receiver, rows.length, rows[0].length(),
                           rows.clone());
    }

    static String resultOn(Class<?> type, String[] rows) {
      try {
        return resultOfValue(call(type, rows));
      } catch (Throwable error) {
        // Reflection wraps what the solution throws. An error with no cause
        // means that the harness could not make the call.
        if (error.getCause() != null)
          return resultOfError(error.getCause());
        Check.isReliable = false;
        return resultOfError(error);
      }
    }

    static String resultOfValue(Object value) {
      if (value instanceof Integer || value instanceof Long)
        return "c" + value;
      if (value instanceof String)
        return "o" + value;
      // Inside an array, a value is printed in full even if it is an array.
      String list = java.util.Arrays.deepToString(new Object[] {value});
      return "x" + list.substring(1, list.length() - 1);
    }

    static String resultOfError(Throwable error) {
      String letter = error instanceof VirtualMachineError ? "e" : "t";
      return letter + error.getClass().getSimpleName() + origin(error);
    }

    // The innermost frame of the user's code, which is in no module.
    static String origin(Throwable error) {
      for (var frame : error.getStackTrace()) {
        if (frame.getModuleName() != null)
          continue;
        if (frame.getLineNumber() > 0)
          return " (line " + frame.getLineNumber() + ")";
        // The judge compiles without line numbers.
        return " (method " + frame.getMethodName() + ")";
      }
      return "";
    }
  }

  // Calls solution on some boards in turn, from one fresh start, until a
  // result is wrong.
  static class Batch implements Runnable {
    static final int POLL_MS = 5;
    static Loader loader;
    static volatile Batch current;

    Class<?> type;
    Stage stage;
    int[] indexes;
    // The board that is being solved, or else the last one that was.
    volatile int index;
    volatile long callStartMs = Check.now();
    // The wrong result, or null while there is none.
    volatile String wrong;

    static Batch of(Stage stage, int limitMs, int... indexes) throws Exception {
      Batch batch = new Batch();
      batch.stage = stage;
      batch.indexes = indexes;
      batch.index = indexes[0];
      current = batch;
      batch.type = loadSolution();
      batch.waitFor(Caller.startThread(batch), limitMs);
      return batch;
    }

    static Class<?> loadSolution() throws Exception {
      try {
        if (loader == null || loader.hasState())
          loader = new Loader();
        return loader.loadClass(TILETRACE_SOLUTION_CLASS);
      } catch (Exception | LinkageError error) {
        Check.isReliable = false;
        return Class.forName(TILETRACE_SOLUTION_CLASS);
      }
    }

    public void run() {
      for (int next : indexes) {
        if (stage.kind == TILETRACE_STAGE_TOGETHER && stage.isLate())
          return;
        callStartMs = Check.now();
        index = next;
        String result = Caller.resultOn(type, Check.deck[next].rows);
        // A result that comes after its time limit does not count.
        if (wrong != null)
          return;
        if (!result.equals(Check.deck[next].right)) {
          wrong = result;
          return;
        }
        Check.grades[next] = TILETRACE_GRADE_RIGHT;
      }
    }

    void waitFor(Thread thread, int limitMs) throws Exception {
      thread.join(POLL_MS);
      while (thread.isAlive()) {
        long callMs = Check.now() - callStartMs;
        if (callMs >= limitMs || Check.now() >= TILETRACE_DEADLINE_MS) {
          wrong = "h";
          Check.stalledMs += callMs;
          stop(thread);
          return;
        }
        thread.join(POLL_MS);
      }
    }

    // Newer versions of Java cannot stop a thread, which then spins on.
    static void stop(Thread thread) {
      try {
        Thread.class.getMethod("stop").invoke(thread);
      } catch (Exception error) {
        thread.setPriority(Thread.MIN_PRIORITY);
      }
    }
  }

  // Goes through the stages, and leaves its findings in Check.
  static class Search {
    static final int[][] STAGES = TILETRACE_STAGES;
    static final int[] stallsInGroup = new int[TILETRACE_GROUP_COUNT];
    // The batch of many boards that went wrong, if one did. Its last board is
    // not blamed until it fails alone, or after just one other.
    static Batch unconfirmed;

    // Gives the status for the line of evidence.
    static String run() throws Exception {
      for (int[] fields : STAGES) {
        Stage stage = new Stage(fields);
        if (stage.kind == TILETRACE_STAGE_TOGETHER) {
          runTogether(stage);
        } else if (stage.kind == TILETRACE_STAGE_PAIRS) {
          runPairs(stage);
        } else {
          String status = runAlone(stage);
          if (status != null)
            return status;
        }
      }
      if (!Check.failures.isEmpty())
        return "wrong";
      if (unconfirmed == null || isStall(unconfirmed.wrong))
        return "pass";
      addFailure(unconfirmed);
      return "unsteady";
    }

    static void runTogether(Stage stage) throws Exception {
      if (unconfirmed != null)
        return;
      var indexes = java.util.stream.IntStream.range(stage.start, stage.end);
      Batch batch = Batch.of(stage, stage.callLimitMs, indexes.toArray());
      if (batch.wrong != null)
        unconfirmed = batch;
    }

    // Gives a status if the search must end here, and otherwise null.
    static String runAlone(Stage stage) throws Exception {
      boolean isLarge = stage.kind == TILETRACE_STAGE_ALONE_AND_LARGE;
      for (int index = stage.start; index < stage.end; index++) {
        if (stage.isLate())
          break;
        int group = Check.deck[index].group;
        if (Check.grades[index] != TILETRACE_GRADE_NOT_RUN ||
            stallsInGroup[group] >= TILETRACE_MAX_STALLS_IN_GROUP)
          continue;
        boolean hasFailed = !Check.failures.isEmpty();
        boolean isHurried = hasFailed && !isLarge;
        int limitMs = isHurried ? TILETRACE_HURRIED_CALL_MS : stage.callLimitMs;
        Batch batch = Batch.of(stage, limitMs, index);
        if (batch.wrong == null)
          continue;
        // A right program may stall on a large board too.
        boolean isSlow = isLarge && isStall(batch.wrong);
        if (isSlow && hasFailed)
          return "wrong";
        addFailure(batch);
        if (isSlow)
          return "slow";
        // A hurried call that timed out keeps its grade, but is not shown.
        if (hasFailed && batch.wrong.equals("h"))
          Check.failures.remove(index);
        if (isStall(batch.wrong))
          stallsInGroup[group]++;
      }
      return null;
    }

    // If the unconfirmed board was right alone, looks for one board after
    // which it is wrong.
    static void runPairs(Stage stage) throws Exception {
      if (unconfirmed == null)
        return;
      int second = unconfirmed.index;
      for (int offset = stage.start; offset < stage.end; offset++) {
        boolean isRightAlone = Check.grades[second] == TILETRACE_GRADE_RIGHT;
        if (!Check.failures.isEmpty() || !isRightAlone || stage.isLate())
          return;
        int first = offset < 0 ? Math.max(0, second + offset) : offset;
        Batch pair = Batch.of(stage, stage.callLimitMs, first, second);
        if (pair.wrong != null && pair.index != first) {
          Check.before = first;
          addFailure(pair);
        }
      }
    }

    static boolean isStall(String result) {
      return result.startsWith("h") || result.startsWith("e");
    }

    // The grade of a wrong result. `src/diagnosis.rs` hashes a wrong value to
    // the same letter, to compare it with those of the known mistakes.
    static char gradeOf(String wrong) {
      if (isStall(wrong))
        return TILETRACE_GRADE_STALLED;
      if (wrong.startsWith("t"))
        return TILETRACE_GRADE_THREW;
      String value = wrong.substring(1).replaceAll("[^A-Za-z0-9]", "");
      int hash = 0;
      for (char c : value.toCharArray())
        hash = (hash * 31 + c) % 1009;
      return (char)('a' + hash % 26);
    }

    static void addFailure(Batch batch) {
      Check.grades[batch.index] = gradeOf(batch.wrong);
      Check.failures.put(batch.index, batch.wrong);
    }
  }

  // Prints the verdict for the user, and the line of evidence for the page.
  static class Report {
    // Under 2 kB in either language, which leaves the other half of the output
    // for the walk. `harness.cpp` counts bytes, so its limits differ.
    static final int MAX_CHARS = 1450;
    // The earlier board of a pair is left out from this size on.
    static final int LARGE_BOARD_CELLS = 200;
    static volatile boolean isPrinted;
    static int printedBytes;

    // The shutdown hook calls this too, and only the first call prints.
    static synchronized void print(String status) {
      if (isPrinted)
        return;
      isPrinted = true;
      if (!Check.isReliable && !status.equals("pass"))
        status = "limit";
      String evidence = evidence(status);
      String text = "tiletrace: " + headline(status) + "\n" + earlierCall();
      if (status.equals("wrong"))
        text += failedCalls(MAX_CHARS - text.length() - evidence.length());
      text += "\n" + TILETRACE_SAY_NEXT + "\n" + evidence;
      byte[] bytes = text.getBytes(java.nio.charset.StandardCharsets.UTF_8);
      printedBytes = bytes.length;
      Check.OUT.write(bytes, 0, bytes.length);
      Check.OUT.flush();
    }

    static String headline(String status) {
      if (status.equals("pass"))
        return TILETRACE_SAY_PASS + " " + boardsRun();
      if (status.equals("slow"))
        return TILETRACE_SAY_SLOW;
      if (status.equals("limit"))
        return TILETRACE_SAY_LIMIT;
      if (status.equals("unsteady"))
        return TILETRACE_SAY_UNSTEADY;
      return Check.before < 0 ? TILETRACE_SAY_WRONG : TILETRACE_SAY_SECOND_CALL;
    }

    static int boardsRun() {
      int count = 0;
      for (char grade : Check.grades)
        if (grade != TILETRACE_GRADE_NOT_RUN)
          count++;
      return count;
    }

    static String earlierCall() {
      if (Check.before < 0)
        return "";
      String[] rows = Check.deck[Check.before].rows;
      boolean fits = rows.length * rows[0].length() < LARGE_BOARD_CELLS;
      return fits ? "\n" + asCall(rows) : "";
    }

    // The first few failures, in under `room` characters.
    static String failedCalls(int room) {
      String text = "";
      int count = 0;
      for (int index : Check.failures.keySet()) {
        if (count == TILETRACE_MAX_SHOWN_FAILURES)
          break;
        count++;
        Case failed = Check.deck[index];
        String expected = TILETRACE_SAY_EXPECTED + ": " + display(failed.right);
        String wrong = Check.failures.get(index);
        String got = TILETRACE_SAY_GOT + ": " + display(wrong);
        String part = "\n" + asCall(failed.rows) + expected + ", " + got + "\n";
        if (text.length() + part.length() < room)
          text += part;
        else if (count == 1)
          text += TILETRACE_SAY_TOO_LARGE + "\n";
      }
      return text;
    }

    static String asCall(String[] rows) {
      String sizes = rows.length + ", " + rows[0].length();
      String list = "[\"" + String.join("\", \"", rows) + "\"]";
      return "solution(" + sizes + ", " + list + ")\n";
    }

    static String display(String result) {
      char letter = result.charAt(0);
      String text = sanitize(result.substring(1));
      if (letter == 'c')
        return text;
      if (letter == 'h')
        text = TILETRACE_SAY_HUNG;
      if (letter == 't' || letter == 'e')
        text = TILETRACE_SAY_THREW + ": " + text;
      return '"' + text + '"';
    }

    // Shortens a text, and replaces the signs that would end a string, a list
    // or the line of evidence.
    static String sanitize(String text) {
      int length = Math.min(TILETRACE_MAX_RESULT_CHARS, text.length());
      text = text.substring(0, length).replace('[', '(').replace(']', ')');
      return text.replaceAll("[\\p{Cntrl}\";\\\\]", " ");
    }

    static String evidence(String status) {
      int first = Check.firstFailure();
      String result = first < 0 ? "" : sanitize(Check.failures.get(first));
      return String.join(":", TILETRACE_EVIDENCE_LABEL, TILETRACE_STAMP, status,
                         "" + first, "" + Check.before, gradeRuns(),
                         result + ";\n");
    }

    // Turns the grades ...a__ into 3.a2_
    static String gradeRuns() {
      char[] grades = Check.grades;
      var runs = new StringBuilder();
      int start = 0;
      while (start < grades.length) {
        int end = start + 1;
        while (end < grades.length && grades[end] == grades[start])
          end++;
        if (end - start > 1)
          runs.append(end - start);
        runs.append(grades[start]);
        start = end;
      }
      return runs.toString();
    }
  }

  // The check as a whole, and what has been found so far.
  static class Check {
    static final java.io.PrintStream OUT = System.out;
    static final Case[] deck = Case.readDeck();
    static final long START_NANOS = System.nanoTime();
    // One character for each board, which says how the solution did on it.
    static final char[] grades = new char[deck.length];
    // The wrong results, by the index of their board.
    static final java.util.TreeMap<Integer, String> failures =
        new java.util.TreeMap<>();
    // The board after which the failure shows, or -1 if it needs none.
    static int before = -1;
    // The time that went on stalls. It does not count against other boards.
    static long stalledMs;
    // False once the solution could not be called, or not from a fresh start.
    // A failure may then be the harness's fault, and is not blamed on the user.
    static boolean isReliable = true;

    // Milliseconds since the check began.
    static long now() { return (System.nanoTime() - START_NANOS) / 1000000; }

    static int firstFailure() {
      return failures.isEmpty() ? -1 : failures.firstKey();
    }

    static void run() {
      java.util.Arrays.fill(grades, TILETRACE_GRADE_NOT_RUN);
      var input = System.in;
      System.setIn(java.io.InputStream.nullInputStream());
      System.setOut(muted(OUT));
      System.setErr(muted(System.err));
      reportOnExit();
      String status = "limit";
      try {
        status = Search.run();
      } catch (Exception | LinkageError error) {
        isReliable = false;
      }
      Report.print(status);
      printWalkIfAny(status);
      System.setIn(input);
      // The solution may have closed or replaced the stream.
      System.setOut(muted(OUT));
    }

    // A failure is recorded, and so is a pass on a board that the user chose.
    // One that needs an earlier call would not show in a recording.
    static void printWalkIfAny(String status) {
      boolean isChosenPass = status.equals("pass") && deck.length == 1;
      boolean hasBoard = status.equals("wrong") || isChosenPass;
      if (!hasBoard || before >= 0 || !isReliable)
        return;
      String[] rows = deck[Math.max(0, firstFailure())].rows;
      int room = TILETRACE_MAX_OUTPUT_BYTES - Report.printedBytes;
      try {
        TiletraceWalk.print(rows, room);
      } catch (Exception | LinkageError error) {
        // The verdict stands without its walk.
      }
    }

    // A solution that calls System.exit fails on the board that it was given.
    static void reportOnExit() {
      Runnable report = () -> {
        Batch.current.wrong = "tSystem.exit";
        if (!Report.isPrinted)
          Search.addFailure(Batch.current);
        Report.print("wrong");
      };
      try {
        Runtime.getRuntime().addShutdownHook(new Thread(report));
      } catch (SecurityException error) {
        // Where hooks are forbidden, System.exit is too.
      }
    }

    // Drops what the harness's calls of solution print, and passes on the rest.
    // It stays in place afterwards, since a call that hung may still print.
    static java.io.PrintStream muted(java.io.PrintStream stream) {
      var filter = new java.io.OutputStream() {
        public void write(int value) { write(new byte[] {(byte)value}, 0, 1); }

        public void write(byte[] bytes, int start, int length) {
          if (isHarnessThread())
            return;
          stream.write(bytes, start, length);
          stream.flush();
        }
      };
      var charset = java.nio.charset.StandardCharsets.UTF_8;
      return new java.io.PrintStream(filter, true, charset);
    }
  }
}
