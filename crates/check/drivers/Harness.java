// Added to a Java solution by `src/harness`, which fills in what stands between backticks. `harness.cpp` is its twin,
// and `src/harness/output.rs` reads what both print. It must build on Java 14, and can have no imports.
// A result is a letter and a text: c a count, o an order, x another value, t threw, h hung, e out of stack or memory.

class Tiletrace {
    static boolean isStarted;

    // Whether the call of solution is the judge's own, and not one of ours. The first such call runs the check.
    static boolean takesOver() {
        if (isOurs()) return false;
        if (!isStarted) { isStarted = true; Check.main(); }
        return true;
    }

    static boolean isOurs() { return Thread.currentThread().getThreadGroup().getName().equals("tiletrace"); }

    static class Loader extends ClassLoader {
        final java.util.List<Class<?>> loaded = new java.util.ArrayList<>();

        Loader() { super(ClassLoader.getPlatformClassLoader()); }

        protected Class<?> findClass(String name) throws ClassNotFoundException {
            try (var in = Tiletrace.class.getResourceAsStream("/" + name.replace('.', '/') + ".class")) {
                byte[] bytes = in.readAllBytes();
                Class<?> type = defineClass(name, bytes, 0, bytes.length);
                if (!name.startsWith("Tiletrace")) loaded.add(type);
                return type;
            } catch (Exception error) { throw new ClassNotFoundException(name); }
        }

        // Without static state one copy serves every board, which is many times faster.
        boolean hasState() {
            for (Class<?> type : loaded.toArray(new Class<?>[0])) for (var field : type.getDeclaredFields()) {
                boolean isPlain = field.getType().isPrimitive() || field.getType() == String.class;
                // 8 is static, and 16 final.
                if ((field.getModifiers() & 8) > 0 && !(isPlain && (field.getModifiers() & 16) > 0)) return true;
            }
            return false;
        }
    }

    static class Check {
        // The file schedule.rs says what these are.
        static final int TOGETHER = 0, LARGE = 2, BEFORE_SUSPECT = 3;
        static final int[][] STAGES = `STAGES`;
        static final ThreadGroup GROUP = new ThreadGroup("tiletrace");
        static final String[] DECK = deck().split(" ");
        static final char[] marks = "_".repeat(DECK.length).toCharArray();
        static final java.io.PrintStream OUT = System.out, ERR = System.err;
        static final java.util.TreeMap<Integer, String> failures = new java.util.TreeMap<>();
        static final long STARTED = System.nanoTime();
        static Loader loader;
        static boolean isFresh = true;
        static volatile boolean isDone;
        static volatile Play current;
        // The time that went on stalls, which does not count against the boards that are left.
        static long stalled;
        static int before = -1, printed;

        static long now() { return (System.nanoTime() - STARTED) / 1000000; }

        static boolean isLate(int[] stage) { return now() > 6500 || now() - stalled > stage[4]; }

        static String[] rows(int at) {
            String[] parts = DECK[at].split("[a-d:]");
            var cells = new StringBuilder();
            int times = 0, width = Integer.parseInt(parts[0]);
            for (char c : parts[1].toCharArray()) {
                if (c >= '0' && c <= '9') { times = times * 10 + c - '0'; continue; }
                cells.append(String.valueOf(c).repeat(Math.max(1, times)));
                times = 0;
            }
            String[] rows = new String[cells.length() / width];
            for (int row = 0; row < rows.length; row++) rows[row] = cells.substring(row * width, (row + 1) * width);
            return rows;
        }

        static String right(int at) { return "`KIND`" + (DECK[at].endsWith(":") ? "`DULL`" : DECK[at].split(":")[1]); }

        static Object instance(Class<?> type) throws Exception {
            boolean isInner = type.isMemberClass() && (type.getModifiers() & 8) == 0;
            var make = isInner ? type.getDeclaredConstructor(type.getEnclosingClass()) : type.getDeclaredConstructor();
            make.setAccessible(true);
            return isInner ? make.newInstance(instance(type.getEnclosingClass())) : make.newInstance();
        }

        static Object call(Class<?> type, int m, int n, String[] board) throws Exception {
            var method = type.getDeclaredMethod("solution", int.class, int.class, String[].class);
            method.setAccessible(true);
            return method.invoke((method.getModifiers() & 8) > 0 ? null : instance(type), m, n, board);
        }

        static String result(Class<?> type, String[] board) {
            try {
                Object value = call(type, board.length, board[0].length(), board);
                String kind = value instanceof Integer || value instanceof Long ? "c" : value instanceof String ? "o" : "x";
                String text = java.util.Arrays.deepToString(new Object[] {value});
                return kind + text.substring(1, text.length() - 1);
            } catch (Throwable wrapper) {
                // Else it is the harness that could not make the call.
                if (wrapper.getCause() == null) isFresh = false;
                Throwable error = wrapper.getCause() == null ? wrapper : wrapper.getCause();
                String text = error.getClass().getSimpleName();
                for (var frame : error.getStackTrace()) {
                    if (frame.getModuleName() != null) continue;
                    // The judge compiles without line numbers.
                    text += frame.getLineNumber() > 0 ? " (line " + frame.getLineNumber() + ")" : " (method " + frame.getMethodName() + ")";
                    break;
                }
                return (error instanceof VirtualMachineError ? "e" : "t") + text;
            }
        }

        // Calls solution on each board in turn, from a fresh start, until one goes wrong.
        static class Play implements Runnable {
            Class<?> type;
            int[] stage, order;
            volatile int at;
            volatile long since = now();
            volatile String wrong;

            public void run() {
                for (int next : order) {
                    if (stage[0] == TOGETHER && isLate(stage)) return;
                    since = now();
                    at = next;
                    String result = result(type, rows(next));
                    if (wrong != null) return;
                    if (!result.equals(right(next))) { wrong = result; return; }
                    marks[next] = '.';
                }
            }
        }

        static Play play(int[] stage, int limit, int... order) throws Exception {
            Play play = current = new Play();
            play.stage = stage;
            play.order = order;
            play.at = order[0];
            try {
                if (loader == null || loader.hasState()) loader = new Loader();
                play.type = loader.loadClass("`HOLDER`");
            } catch (Exception | LinkageError error) {
                isFresh = false;
                play.type = Class.forName("`HOLDER`");
            }
            Thread thread = new Thread(GROUP, play, "solution", 64 << 20);
            thread.setDaemon(true);
            thread.start();
            for (thread.join(5); thread.isAlive(); thread.join(5)) {
                if (now() - play.since < limit && now() < 8000) continue;
                play.wrong = "h";
                stalled += now() - play.since;
                // Newer versions of Java cannot stop a thread. It then spins on, and as a daemon holds up no exit.
                try { Thread.class.getMethod("stop").invoke(thread); } catch (Exception error) { thread.setPriority(1); }
                break;
            }
            return play;
        }

        static boolean isStall(String result) { return result.charAt(0) == 'h' || result.charAt(0) == 'e'; }

        static void record(Play play) {
            int sum = 0;
            for (char c : play.wrong.substring(1).replaceAll("[^A-Za-z0-9]", "").toCharArray()) sum = (sum * 31 + c) % 1009;
            marks[play.at] = isStall(play.wrong) ? '~' : play.wrong.charAt(0) == 't' ? '!' : (char) ('a' + sum % 26);
            failures.put(play.at, play.wrong);
        }

        static String search() throws Exception {
            Play suspect = null;
            int[] stalls = new int[4];
            for (int[] stage : STAGES) {
                if (stage[0] == TOGETHER) {
                    if (suspect != null) continue;
                    Play all = play(stage, stage[3], java.util.stream.IntStream.range(stage[1], stage[2]).toArray());
                    if (all.wrong != null) suspect = all;
                } else if (stage[0] == BEFORE_SUSPECT) {
                    for (int at = stage[1]; at < stage[2] && suspect != null && failures.isEmpty() && marks[suspect.at] == '.' && !isLate(stage); at++) {
                        int first = at < 0 ? Math.max(0, suspect.at + at) : at;
                        Play pair = play(stage, stage[3], first, suspect.at);
                        if (pair.wrong != null && pair.at != first) { before = first; record(pair); }
                    }
                } else for (int at = stage[1]; at < stage[2] && !isLate(stage); at++) {
                    int group = DECK[at].replaceAll("[^a-d]", "").charAt(0) - 'a';
                    if (marks[at] != '_' || stalls[group] > 1) continue;
                    // The first failure has all the time that there is. A later stall is evidence, but no accusation.
                    boolean isFirst = failures.isEmpty();
                    Play play = play(stage, isFirst || stage[0] == LARGE ? stage[3] : 250, at);
                    if (play.wrong == null) continue;
                    boolean isSlow = stage[0] == LARGE && isStall(play.wrong);
                    if (isSlow && !isFirst) return "wrong";
                    record(play);
                    if (isSlow) return "slow";
                    if (play.wrong.equals("h") && !isFirst) failures.remove(at);
                    if (isStall(play.wrong)) stalls[group]++;
                }
            }
            if (!failures.isEmpty()) return "wrong";
            if (suspect == null || isStall(suspect.wrong)) return "pass";
            record(suspect);
            return "unsteady";
        }

        // Without the signs that would end a string, a list or the line of evidence.
        static String safe(String text) {
            return text.substring(0, Math.min(120, text.length())).replace('[', '(').replace(']', ')').replaceAll("[\\p{Cntrl}\";\\\\]", " ");
        }

        static String shown(String result) {
            char kind = result.charAt(0);
            String text = safe(result.substring(1));
            return kind == 'c' ? text : '"' + (kind == 'h' ? "`hung`" : kind == 't' || kind == 'e' ? "`threw`: " + text : text) + '"';
        }

        static String asCall(int at) {
            String[] rows = rows(at);
            return "solution(" + rows.length + ", " + rows[0].length() + ", [\"" + String.join("\", \"", rows) + "\"])\n";
        }

        static synchronized void report(String status) {
            if (isDone) return;
            isDone = true;
            if (!isFresh && !status.equals("pass")) status = "limit";
            int first = failures.isEmpty() ? -1 : failures.firstKey(), boards = 0;
            var evidence = new StringBuilder("tiletrace" + "-evidence:`NAME`:" + status + ":" + first + ":" + before + ":");
            for (int at = 0, end = 0; at < marks.length; at = end) {
                while (end < marks.length && marks[end] == marks[at]) end++;
                evidence.append(end - at > 1 ? "" + (end - at) : "").append(marks[at]);
                if (marks[at] != '_') boards += end - at;
            }
            evidence.append(":" + (first < 0 ? "" : safe(failures.get(first))) + ";\n");
            String text = "tiletrace: " + (status.equals("pass") ? "`pass` " + boards : status.equals("slow") ? "`slow`"
                : status.equals("limit") ? "`limit`" : status.equals("unsteady") ? "`unsteady`" : before < 0 ? "`wrong`" : "`second_call`") + "\n";
            if (before >= 0 && rows(before).length * rows(before)[0].length() < 200) text += "\n" + asCall(before);
            int count = 0;
            for (int at : failures.keySet()) {
                if (count++ == 3 || !status.equals("wrong")) break;
                String part = "\n" + asCall(at) + "`expected`: " + shown(right(at)) + ", `got`: " + shown(failures.get(at)) + "\n";
                if (part.length() + text.length() + evidence.length() < 1450) text += part;
                else if (count == 1) text += "`too_large`\n";
            }
            byte[] bytes = (text + "\n`next`\n" + evidence).getBytes(java.nio.charset.StandardCharsets.UTF_8);
            OUT.write(bytes, 0, printed = bytes.length);
            OUT.flush();
        }

        // It stays in place afterwards, since a call that hung may still be printing.
        static java.io.PrintStream muted(java.io.PrintStream stream) {
            return new java.io.PrintStream(new java.io.OutputStream() {
                public void write(int each) { write(new byte[] {(byte) each}, 0, 1); }

                public void write(byte[] bytes, int from, int length) {
                    if (isOurs()) return;
                    stream.write(bytes, from, length);
                    stream.flush();
                }
            }, true, java.nio.charset.StandardCharsets.UTF_8);
        }

        static void main() {
            var in = System.in;
            System.setIn(java.io.InputStream.nullInputStream());
            System.setOut(muted(OUT));
            System.setErr(muted(ERR));
            String status = "limit";
            try {
                Runtime.getRuntime().addShutdownHook(new Thread(() -> {
                    current.wrong = "tSystem.exit";
                    if (!isDone) record(current);
                    report("wrong");
                }));
            } catch (SecurityException error) { /* Then System.exit is forbidden too. */ }
            try { status = search(); } catch (Exception | LinkageError error) { isFresh = false; }
            report(status);
            if (before < 0 && isFresh && (status.equals("wrong") || status.equals("pass") && DECK.length == 1))
                try { TiletraceWalk.print(rows(failures.isEmpty() ? 0 : failures.firstKey()), `MAX_BYTES` - printed); } catch (Exception | LinkageError error) { /* The verdict stands. */ }
            System.setIn(in);
            System.setOut(muted(OUT));
        }

        static String deck() {
            return `DECK`;
        }
    }
}

`WALK`
