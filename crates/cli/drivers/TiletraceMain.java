// The command's driver for a Java solution. With the argument `compile`, it
// compiles `solution.txt`. With none, it serves the protocol of
// `src/process.rs` for the classes that came of that.

import java.io.*;
import java.lang.reflect.*;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.nio.file.*;
import java.util.*;
import java.util.function.Consumer;
import javax.tools.*;

public class TiletraceMain {
  // All classes go in one file, since their names may be in Hangul, which not
  // every locale can put on disk.
  static final String CLASSES_FILE = "classes.bin";
  // Only an instrumented copy has this class.
  static final String PROBES_CLASS = "TiletraceProbes";
  // Room for deep recursion, which the judge allows.
  static final int STACK_BYTES = 64 << 20;
  // A reply's text is cut off here, since it is only shown to the user.
  static final int MAX_REPLY_TEXT_CHARS = 500;
  static final int MAX_PRINTED_BYTES =
      Integer.parseInt(System.getenv("TILETRACE_MAX_PRINTED"));
  // The real standard output. The solution's System.out is a CappedOutput.
  static final OutputStream OUT = new FileOutputStream(FileDescriptor.out);

  // The bytecode of each of the user's classes, by name.
  static Map<String, byte[]> classes = new LinkedHashMap<>();
  static Method solution;

  public static void main(String[] arguments) throws Exception {
    if (arguments.length > 0) {
      boolean isCompiled = compile();
      System.exit(isCompiled ? 0 : 1);
    }
    new Thread(null, TiletraceMain::serveAndHalt, "solution", STACK_BYTES)
        .start();
  }

  // ---- Compiling

  // The user's code, as a file that the compiler can read.
  static class SourceFile extends SimpleJavaFileObject {
    SourceFile() { super(URI.create("string:///Solution.java"), Kind.SOURCE); }

    @Override
    public CharSequence getCharContent(boolean ignoreErrors)
        throws IOException {
      byte[] bytes = Files.readAllBytes(Paths.get("solution.txt"));
      return new String(bytes, StandardCharsets.UTF_8);
    }

    // The name that errors show.
    @Override
    public String getName() {
      return "solution.java";
    }

    // A public class may have any name. javac also asks this to learn whether
    // the file is package-info or module-info, which it is not.
    @Override
    public boolean isNameCompatible(String name, Kind kind) {
      return !name.endsWith("-info");
    }
  }

  // A class file that the compiler writes, which ends up in `classes`.
  static class ClassFile extends SimpleJavaFileObject {
    final String className;

    ClassFile(String className, Kind kind) {
      super(URI.create("string:///class"), kind);
      this.className = className;
    }

    @Override
    public OutputStream openOutputStream() {
      return new ByteArrayOutputStream() {
        @Override
        public void close() {
          classes.put(className, toByteArray());
        }
      };
    }
  }

  static class InMemoryFiles
      extends ForwardingJavaFileManager<JavaFileManager> {
    InMemoryFiles(JavaCompiler compiler) {
      super(compiler.getStandardFileManager(null, null, null));
    }

    @Override
    public JavaFileObject
    getJavaFileForOutput(Location location, String className,
                         JavaFileObject.Kind kind, FileObject sibling) {
      return new ClassFile(className, kind);
    }
  }

  // Prints the compiler's errors, and tells whether there were none.
  static boolean compile() throws IOException {
    JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
    Writer errors = new OutputStreamWriter(OUT, StandardCharsets.UTF_8);
    JavaFileManager files = new InMemoryFiles(compiler);
    List<String> options = Arrays.asList("-proc:none", "-nowarn");
    List<SourceFile> sources = Arrays.asList(new SourceFile());
    boolean isCompiled =
        compiler.getTask(errors, files, null, options, null, sources).call();
    errors.flush();
    try (ObjectOutputStream file =
             new ObjectOutputStream(new FileOutputStream(CLASSES_FILE))) {
      file.writeObject(classes);
    }
    return isCompiled;
  }

  // ---- Loading the solution

  // Each new loader gives the user's classes new static fields.
  static class Loader extends ClassLoader {
    Loader() { super(ClassLoader.getSystemClassLoader().getParent()); }

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
      byte[] bytes = classes.get(name);
      if (bytes == null)
        throw new ClassNotFoundException(name);
      return defineClass(name, bytes, 0, bytes.length);
    }
  }

  @SuppressWarnings("unchecked")
  static void readClasses() throws Exception {
    try (ObjectInputStream file =
             new ObjectInputStream(new FileInputStream(CLASSES_FILE))) {
      classes = (Map<String, byte[]>)file.readObject();
    }
  }

  // Loads the classes anew. Gives null if none has a solution. If several do,
  // the class named Solution wins.
  static Method loadSolution() throws ClassNotFoundException {
    ClassLoader loader = new Loader();
    Method found = null;
    for (String name : classes.keySet()) {
      for (Method method : loader.loadClass(name).getDeclaredMethods()) {
        if (!isSolution(method))
          continue;
        if (found == null || name.matches("(.*[.$])?Solution"))
          found = method;
      }
    }
    return found;
  }

  static boolean isSolution(Method method) {
    Class<?>[] parameters = {int.class, int.class, String[].class};
    return method.getName().equals("solution") &&
        !Modifier.isAbstract(method.getModifiers()) &&
        Arrays.equals(method.getParameterTypes(), parameters);
  }

  // Runs the static initializers of the solution's class. Gives a new object to
  // call the solution on, or null if it is static.
  static Object newReceiver() throws ReflectiveOperationException {
    Class<?> type = solution.getDeclaringClass();
    Class.forName(type.getName(), true, type.getClassLoader());
    return Modifier.isStatic(solution.getModifiers()) ? null
                                                      : newInstance(type);
  }

  static Object newInstance(Class<?> type) throws ReflectiveOperationException {
    if (type.isMemberClass() && !Modifier.isStatic(type.getModifiers())) {
      Class<?> outer = type.getEnclosingClass();
      Constructor<?> constructor = type.getDeclaredConstructor(outer);
      constructor.setAccessible(true);
      return constructor.newInstance(newInstance(outer));
    }
    Constructor<?> constructor = type.getDeclaredConstructor();
    constructor.setAccessible(true);
    return constructor.newInstance();
  }

  // ---- Serving requests

  // Passes on the start of what the solution prints on one board.
  static class CappedOutput extends OutputStream {
    static int roomBytes;

    @Override
    public void write(int value) throws IOException {
      write(new byte[] {(byte)value}, 0, 1);
    }

    @Override
    public void write(byte[] bytes, int start, int length) throws IOException {
      int kept = Math.min(length, roomBytes);
      if (kept > 0)
        OUT.write(bytes, start, kept);
      roomBytes -= kept;
    }
  }

  static void serveAndHalt() {
    try {
      serve();
    } catch (Exception error) {
      error.printStackTrace();
    }
    // The solution's own threads and shutdown hooks must not keep the process
    // alive.
    Runtime.getRuntime().halt(0);
  }

  static void serve() throws Exception {
    readClasses();
    BufferedReader requests = new BufferedReader(
        new InputStreamReader(System.in, StandardCharsets.UTF_8));
    // The solution must not read the requests.
    System.setIn(new ByteArrayInputStream(new byte[0]));
    loadAndReply();
    String request;
    while ((request = requests.readLine()) != null)
      serveRequest(request);
  }

  static void loadAndReply() throws IOException {
    try {
      solution = loadSolution();
      if (solution == null) {
        reply("no_solution", "");
        return;
      }
      // An initializer that throws is reported here, and not blamed on a board.
      newReceiver();
      reply("ready", "");
    } catch (ReflectiveOperationException | LinkageError error) {
      Throwable cause = error.getCause() == null ? error : error.getCause();
      reply("load_failed", describe(cause));
    }
  }

  static void serveRequest(String request) throws Exception {
    // The stream is new each time, since a solution may close it.
    System.setOut(new PrintStream(new CappedOutput(), false, "UTF-8"));
    System.setErr(System.out);
    CappedOutput.roomBytes = MAX_PRINTED_BYTES;

    String[] parts = request.split(" ");
    String[] rows = parts[0].split("/");
    // Only static fields can be left over, since the judge may well make a new
    // instance for each call.
    boolean wantsLeftovers = parts.length > 1;
    if (!wantsLeftovers)
      solution = loadSolution();

    if (!classes.containsKey(PROBES_CLASS)) {
      callAndReply(rows);
      return;
    }
    // Each print goes to the file at once, so that a crash loses none of the
    // tape.
    try (PrintStream tape = new PrintStream("tape.txt")) {
      startProbes(tape::print, rows);
      callAndReply(rows);
    }
  }

  static void startProbes(Consumer<String> tape, String[] rows)
      throws ReflectiveOperationException {
    ClassLoader loader = solution.getDeclaringClass().getClassLoader();
    Class<?> probes = loader.loadClass(PROBES_CLASS);
    Method start = probes.getMethod("tt_start", Consumer.class, int.class,
                                    int.class, int.class);
    start.setAccessible(true);
    int maxSteps = Integer.parseInt(System.getenv("TILETRACE_MAX_STEPS"));
    start.invoke(null, tape, rows.length, rows[0].length(), maxSteps);
  }

  static void callAndReply(String[] rows) throws Exception {
    solution.setAccessible(true);
    try {
      Object value =
          solution.invoke(newReceiver(), rows.length, rows[0].length(), rows);
      reply(outcomeOf(value), textOf(value));
    } catch (InvocationTargetException wrapper) {
      Throwable error = wrapper.getCause();
      boolean isExhausted = error instanceof VirtualMachineError;
      reply(isExhausted ? "exhausted" : "threw", describe(error));
    }
  }

  static String outcomeOf(Object value) {
    if (value instanceof Integer || value instanceof Long)
      return "count";
    return value instanceof String ? "order" : "other";
  }

  static String textOf(Object value) {
    // Inside an array, a value is printed in full even if it is an array.
    String list = Arrays.deepToString(new Object[] {value});
    return list.substring(1, list.length() - 1);
  }

  // The error, with the innermost line of the user's code that led to it.
  static String describe(Throwable error) {
    for (StackTraceElement frame : error.getStackTrace()) {
      if (classes.containsKey(frame.getClassName()))
        return error + " (line " + frame.getLineNumber() + ")";
    }
    return error.toString();
  }

  static void reply(String outcome, String text) throws IOException {
    StringBuilder line = new StringBuilder("\036{\"outcome\":\"");
    line.append(outcome).append("\",\"text\":\"");
    for (int codePoint :
         text.codePoints().limit(MAX_REPLY_TEXT_CHARS).toArray())
      line.appendCodePoint(safeInJson(codePoint));
    line.append("\"}\n");
    OUT.write(line.toString().getBytes(StandardCharsets.UTF_8));
  }

  // A stand-in for each character that JSON would need escaped.
  static int safeInJson(int codePoint) {
    if (codePoint < ' ')
      return ' ';
    if (codePoint == '"' || codePoint == '\\')
      return '\'';
    return codePoint;
  }
}
