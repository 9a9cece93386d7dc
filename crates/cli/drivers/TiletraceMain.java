// Compiles a Java solution, and serves the protocol of `src/process.rs` for it.

import java.io.*;
import java.lang.reflect.*;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.nio.file.*;
import java.util.*;
import java.util.function.Consumer;
import javax.tools.*;

public class TiletraceMain {
    /** One file for all classes: their names may be Hangul, which not every locale can put on disk. */
    static final String CLASSES = "classes.bin";
    static final int MAX_PRINTED = Integer.parseInt(System.getenv("TILETRACE_MAX_PRINTED"));
    static final OutputStream OUT = new FileOutputStream(FileDescriptor.out);

    static Map<String, byte[]> classes = new LinkedHashMap<>();
    static int room;
    static Method solution;

    public static void main(String[] arguments) throws Exception {
        if (arguments.length > 0) System.exit(compile() ? 0 : 1);
        // Room for deep recursion, which the judge allows.
        new Thread(null, () -> {
            try {
                serve();
            } catch (Exception error) {
                error.printStackTrace();
            }
            Runtime.getRuntime().halt(0);
        }, "solution", 64 << 20).start();
    }

    static boolean compile() throws IOException {
        String source = new String(Files.readAllBytes(Paths.get("solution.txt")), StandardCharsets.UTF_8);
        JavaFileObject file = new SimpleJavaFileObject(URI.create("string:///Solution.java"), JavaFileObject.Kind.SOURCE) {
            @Override public CharSequence getCharContent(boolean ignoreErrors) {
                return source;
            }

            @Override public String getName() {
                return "solution.java";
            }

            // A public class may have any name.
            @Override public boolean isNameCompatible(String name, Kind kind) {
                return !name.endsWith("-info");
            }
        };
        JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
        JavaFileManager memory = new ForwardingJavaFileManager<JavaFileManager>(compiler.getStandardFileManager(null, null, null)) {
            @Override public JavaFileObject getJavaFileForOutput(Location place, String name, JavaFileObject.Kind kind, FileObject sibling) {
                return new SimpleJavaFileObject(URI.create("string:///class"), kind) {
                    @Override public OutputStream openOutputStream() {
                        return new ByteArrayOutputStream() {
                            @Override public void close() {
                                classes.put(name, toByteArray());
                            }
                        };
                    }
                };
            }
        };
        Writer errors = new OutputStreamWriter(OUT, StandardCharsets.UTF_8);
        List<String> options = Arrays.asList("-proc:none", "-nowarn");
        boolean isCompiled = compiler.getTask(errors, memory, null, options, null, Arrays.asList(file)).call();
        errors.flush();
        try (ObjectOutputStream out = new ObjectOutputStream(new FileOutputStream(CLASSES))) {
            out.writeObject(classes);
        }
        return isCompiled;
    }

    @SuppressWarnings("unchecked")
    static void serve() throws Exception {
        try (ObjectInputStream in = new ObjectInputStream(new FileInputStream(CLASSES))) {
            classes = (Map<String, byte[]>) in.readObject();
        }
        BufferedReader boards = new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
        System.setIn(new ByteArrayInputStream(new byte[0]));
        OutputStream capped = new OutputStream() {
            @Override public void write(int each) throws IOException {
                write(new byte[] {(byte) each}, 0, 1);
            }

            @Override public void write(byte[] bytes, int from, int length) throws IOException {
                int kept = Math.min(length, room);
                if (kept > 0) OUT.write(bytes, from, kept);
                room -= kept;
            }
        };
        try {
            solution = load();
            if (solution != null) receiver(solution);
            reply(solution == null ? "no_solution" : "ready", "");
        } catch (ReflectiveOperationException | LinkageError error) {
            reply("load_failed", describe(error.getCause() == null ? error : error.getCause()));
        }
        for (String request; (request = boards.readLine()) != null; ) {
            // New each time, since a solution may close it.
            System.setOut(new PrintStream(capped, false, "UTF-8"));
            System.setErr(System.out);
            room = MAX_PRINTED;
            String[] parts = request.split(" ");
            // The judge may well make a new instance for each call, so only static fields are left over.
            if (parts.length == 1) solution = load();
            String[] rows = parts[0].split("/");
            try (PrintStream tape = classes.containsKey("TiletraceProbes") ? new PrintStream("tape.txt") : null) {
                if (tape != null) record(tape::print, rows);
                run(rows);
            }
        }
    }

    /** Starts the recorder of a marked solution. Each print goes to the file at once. */
    static void record(Consumer<String> tape, String[] rows) throws ReflectiveOperationException {
        Class<?> marks = solution.getDeclaringClass().getClassLoader().loadClass("TiletraceProbes");
        Method start = marks.getMethod("tt_start", Consumer.class, int.class, int.class, int.class);
        start.setAccessible(true);
        start.invoke(null, tape, rows.length, rows[0].length(), Integer.parseInt(System.getenv("TILETRACE_MAX_STEPS")));
    }

    /** A new class loader gives new static fields. Of several solutions, that of `Solution` wins. */
    static Method load() throws ClassNotFoundException {
        ClassLoader loader = new ClassLoader(ClassLoader.getSystemClassLoader().getParent()) {
            @Override protected Class<?> findClass(String name) throws ClassNotFoundException {
                byte[] bytes = classes.get(name);
                if (bytes == null) throw new ClassNotFoundException(name);
                return defineClass(name, bytes, 0, bytes.length);
            }
        };
        Method found = null;
        for (String name : classes.keySet()) {
            Class<?> type = loader.loadClass(name);
            for (Method method : type.getDeclaredMethods()) {
                boolean fits = method.getName().equals("solution") && !Modifier.isAbstract(method.getModifiers())
                    && Arrays.equals(method.getParameterTypes(), new Class<?>[] {int.class, int.class, String[].class});
                if (fits && (found == null || name.matches("(.*[.$])?Solution"))) found = method;
            }
        }
        return found;
    }

    static Object receiver(Method method) throws ReflectiveOperationException {
        Class<?> type = method.getDeclaringClass();
        Class.forName(type.getName(), true, type.getClassLoader());
        return Modifier.isStatic(method.getModifiers()) ? null : instance(type);
    }

    static Object instance(Class<?> type) throws ReflectiveOperationException {
        boolean isInner = type.isMemberClass() && !Modifier.isStatic(type.getModifiers());
        Constructor<?> constructor = isInner ? type.getDeclaredConstructor(type.getEnclosingClass()) : type.getDeclaredConstructor();
        constructor.setAccessible(true);
        return isInner ? constructor.newInstance(instance(type.getEnclosingClass())) : constructor.newInstance();
    }

    static void run(String[] rows) throws Exception {
        solution.setAccessible(true);
        try {
            Object value = solution.invoke(receiver(solution), rows.length, rows[0].length(), rows);
            boolean isCount = value instanceof Integer || value instanceof Long;
            String listed = Arrays.deepToString(new Object[] {value});
            reply(isCount ? "count" : value instanceof String ? "order" : "other", listed.substring(1, listed.length() - 1));
        } catch (InvocationTargetException wrapper) {
            Throwable error = wrapper.getCause();
            reply(error instanceof VirtualMachineError ? "exhausted" : "threw", describe(error));
        }
    }

    static String describe(Throwable error) {
        for (StackTraceElement frame : error.getStackTrace()) {
            if (classes.containsKey(frame.getClassName())) return error + " (line " + frame.getLineNumber() + ")";
        }
        return error.toString();
    }

    static void reply(String outcome, String text) throws IOException {
        StringBuilder line = new StringBuilder("\036{\"outcome\":\"" + outcome + "\",\"text\":\"");
        text.codePoints().limit(500).forEach(c -> line.appendCodePoint(c < ' ' ? ' ' : c == '"' || c == '\\' ? '\'' : c));
        OUT.write(line.append("\"}\n").toString().getBytes(StandardCharsets.UTF_8));
    }
}
