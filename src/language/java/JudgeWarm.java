import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.HashMap;
import java.util.Map;

/**
 * Runs a program on several inputs in one JVM. Its arguments are the program's folder and class.
 *
 * <p>It reads a count, and then each input after its length. For each run that ends well it writes
 * MARK, and the output after its length. At anything else it gives up, and the judge runs the
 * remaining cases cold.
 */
public final class JudgeWarm implements Runnable {
    private static final int MARK = 0x4a554447;
    private static final int MOST_OUTPUT = 1 << 20;
    /** Far less than a cold run has, since compiled code needs less stack than interpreted code. */
    private static final long STACK_BYTES = 2 << 20;

    private final Map<String, byte[]> classes = new HashMap<>();
    private final String mainClass;

    private JudgeWarm(String mainClass) {
        this.mainClass = mainClass;
    }

    public static void main(String[] arguments) throws IOException {
        JudgeWarm warm = new JudgeWarm(arguments[1]);
        warm.readClasses(new File(arguments[0]), "");
        // Only HotSpot obeys the options that end the JVM when stack or memory runs out.
        boolean isHotSpot = System.getProperty("java.vm.name").endsWith("Server VM");
        if (!isHotSpot || !new JudgeHarmless(warm.classes).holdsForAll()) {
            giveUp();
        }
        new Thread(null, warm, "main", STACK_BYTES).start();
    }

    private static void giveUp() {
        Runtime.getRuntime().halt(1);
    }

    private void readClasses(File folder, String prefix) throws IOException {
        for (File file : folder.listFiles()) {
            String path = prefix.concat(file.getName());
            if (file.isDirectory()) {
                readClasses(file, path.concat("/"));
            } else if (path.endsWith(".class")) {
                try (InputStream bytes = new FileInputStream(file)) {
                    classes.put(path.substring(0, path.lastIndexOf('.')), bytes.readAllBytes());
                }
            }
        }
    }

    @Override
    public void run() {
        DataInputStream requests = new DataInputStream(System.in);
        DataOutputStream replies = new DataOutputStream(new BufferedOutputStream(System.out));
        try {
            for (int left = requests.readInt(); left > 0; left--) {
                byte[] input = new byte[requests.readInt()];
                requests.readFully(input);
                byte[] output = runCase(input);
                replies.writeInt(MARK);
                replies.writeInt(output.length);
                replies.write(output);
                replies.flush();
            }
        } catch (Throwable failure) {
            giveUp();
        }
    }

    private byte[] runCase(byte[] input) throws IOException, ReflectiveOperationException {
        Output output = new Output(MOST_OUTPUT);
        System.setIn(new BufferedInputStream(new Input(input)));
        System.setOut(new PrintStream(output, true, "UTF-8"));
        // A stack trace would name this class, so any error output makes a case cold.
        System.setErr(new PrintStream(new Output(0), true, "UTF-8"));

        Class<?> program = Class.forName(mainClass, true, new Loader());
        Method main = program.getMethod("main", String[].class);
        if (!Modifier.isStatic(main.getModifiers()) || main.getReturnType() != void.class) {
            giveUp();
        }
        main.setAccessible(true);
        main.invoke(null, (Object) new String[0]);
        return output.kept.toByteArray();
    }

    /** Defines the program's classes anew, so that their static fields start afresh. */
    private final class Loader extends ClassLoader {
        Loader() {
            super(ClassLoader.getPlatformClassLoader());
        }

        @Override
        protected Class<?> findClass(String name) throws ClassNotFoundException {
            byte[] bytes = classes.get(name.replace('.', '/'));
            if (bytes == null) {
                throw new ClassNotFoundException(name);
            }
            return defineClass(name, bytes, 0, bytes.length);
        }
    }

    private static final class Input extends ByteArrayInputStream {
        Input(byte[] bytes) {
            super(bytes);
        }

        /** On a real pipe this fails, in some versions of Java. */
        @Override
        public long skip(long count) {
            giveUp();
            return 0;
        }
    }

    private static final class Output extends OutputStream {
        final ByteArrayOutputStream kept = new ByteArrayOutputStream();
        private final int most;

        Output(int most) {
            this.most = most;
        }

        /** The real System.out holds single bytes back, and loses them if nothing follows. */
        @Override
        public void write(int single) {
            giveUp();
        }

        @Override
        public void write(byte[] bytes, int start, int length) {
            if (length > most - kept.size()) {
                giveUp();
            }
            kept.write(bytes, start, length);
        }
    }
}
