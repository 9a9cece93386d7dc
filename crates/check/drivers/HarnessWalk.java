// Follows `Harness.java` where a marked copy of the solution does too. `harness-walk.cpp` is its twin, and
// `src/harness/walk.rs` reads what both print.

class TiletraceWalk {
    static final String DIGITS = "`DIGITS`";

    // The result of the marked copy on a fresh start, a comma, and its tape.
    static String record(String[] rows, int steps) throws Exception {
        var loader = new Tiletrace.Loader();
        var tape = new StringBuffer();
        var start = loader.loadClass("TiletraceProbes").getMethod("tt_start", java.util.function.Consumer.class, int.class, int.class, int.class);
        start.setAccessible(true);
        start.invoke(null, (java.util.function.Consumer<String>) tape::append, rows.length, rows[0].length(), steps);
        Class<?> type = loader.loadClass("TiletraceInstrumented$`HOLDER`");
        String[] result = {"h"};
        Thread thread = new Thread(Tiletrace.Check.GROUP, () -> result[0] = Tiletrace.Check.result(type, rows.clone()), "solution", 64 << 20);
        thread.setDaemon(true);
        thread.start();
        thread.join(Math.max(1, Math.min(1000, 9000 - Tiletrace.Check.now())));
        return result[0].replaceAll("[^-A-Za-z0-9]", "") + "," + tape;
    }

    // It stops soon after the room is used up.
    static String packed(String text, int room) {
        var out = new StringBuilder();
        for (int at = 0; at < text.length() && out.length() <= room;) {
            int best = 4, back = 0;
            for (int from = Math.max(0, at - 4095); from < at; from++) {
                int length = 0;
                while (length < 68 && at + length < text.length() && text.charAt(from + length) == text.charAt(at + length)) length++;
                if (length > best) { best = length; back = at - from; }
            }
            out.append(back == 0 ? "" + text.charAt(at) : "~" + DIGITS.charAt(back / 64) + DIGITS.charAt(back % 64) + DIGITS.charAt(best - 5));
            at += back == 0 ? 1 : best;
        }
        return out.toString();
    }

    static void print(String[] rows, int room) throws Exception {
        if (rows.length * rows[0].length() > `MAX_CELLS` || room < 100 || Tiletrace.Check.now() > 8500) return;
        String[] companions = "`COMPANIONS`".split(" ");
        String tapes = "", text = "";
        for (int at = 0; at < companions.length; at++) {
            String[] parts = companions[at].split(":"), other = parts[0].split("/");
            if (parts.length == 1 && (other.length != rows.length || other[0].length() != rows[0].length())) continue;
            String tape = record(other, 0);
            tapes += at + "," + tape + ":";
            if (parts.length > 1 && tape.startsWith(parts[1] + ",")) break;
        }
        // Fewer and fewer steps are told in full. If the rest is long by itself, as in an endless loop, its end goes too.
        for (int steps = 3000; steps > 0 && Tiletrace.Check.now() < 9000; steps = steps * 2 / 3) {
            String tape = record(rows, steps);
            if (steps < 100 && tape.length() > 30 * steps) tape = tape.substring(0, 30 * steps) + "=";
            text = packed(tapes + "," + tape, room);
            if (text.length() <= room) break;
        }
        if (text.length() <= room) Tiletrace.Check.OUT.print("tiletrace" + "-walk:" + text + ";\n");
        Tiletrace.Check.OUT.flush();
    }
}
