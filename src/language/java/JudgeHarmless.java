import java.io.ByteArrayInputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;

/**
 * Decides whether a program's classes use only what behaves alike in a used JVM and a new one, and
 * leaves nothing behind. A class can use no field or method that its constant pool does not list.
 */
final class JudgeHarmless {
    /**
     * Classes that may be used and extended. HashMap and HashSet are not among them: their order
     * can depend on identity hashes, and so on what the JVM did before.
     */
    private static final Set<String> CLASSES = new HashSet<>();
    /** Single members of other classes, as CLASS.MEMBER. */
    private static final Set<String> MEMBERS = new HashSet<>();
    /** Exceptions to CLASSES, as CLASS.MEMBER or, for any class, as MEMBER. */
    private static final Set<String> BARRED = new HashSet<>();

    static {
        add(CLASSES, "java/lang/", "Object String StringBuilder StringBuffer CharSequence Math "
            + "StrictMath Number Boolean Byte Character Short Integer Long Float Double Enum "
            + "Record Comparable Iterable Cloneable Runnable AutoCloseable Appendable Throwable "
            + "Exception RuntimeException ArithmeticException IllegalArgumentException "
            + "IllegalStateException IndexOutOfBoundsException ArrayIndexOutOfBoundsException "
            + "StringIndexOutOfBoundsException NullPointerException NumberFormatException "
            + "UnsupportedOperationException AssertionError IncompatibleClassChangeError "
            + "MatchException");
        add(CLASSES, "java/io/", "InputStream BufferedInputStream DataInputStream Reader "
            + "InputStreamReader BufferedReader StringReader StreamTokenizer OutputStream "
            + "BufferedOutputStream PrintStream Writer OutputStreamWriter BufferedWriter "
            + "StringWriter PrintWriter Closeable Serializable IOException UncheckedIOException");
        add(CLASSES, "java/util/", "Scanner StringTokenizer StringJoiner Locale Random Objects "
            + "Arrays Collections Comparator Iterator ListIterator Collection List ArrayList "
            + "LinkedList Vector Stack Queue Deque ArrayDeque PriorityQueue BitSet Set SortedSet "
            + "NavigableSet TreeSet LinkedHashSet Map Map$Entry SortedMap NavigableMap TreeMap "
            + "LinkedHashMap Optional OptionalInt OptionalLong OptionalDouble "
            + "IntSummaryStatistics InputMismatchException NoSuchElementException");
        add(CLASSES, "java/util/", "regex/Pattern regex/Matcher stream/Stream stream/IntStream "
            + "stream/LongStream stream/DoubleStream");
        add(CLASSES, "java/util/function/", "Function BiFunction Predicate BiPredicate Consumer "
            + "BiConsumer Supplier UnaryOperator BinaryOperator IntPredicate IntUnaryOperator "
            + "IntBinaryOperator");
        add(CLASSES, "java/", "math/BigInteger math/BigDecimal math/MathContext math/RoundingMode "
            + "text/NumberFormat text/DecimalFormat text/DecimalFormatSymbols "
            + "nio/charset/StandardCharsets");

        add(MEMBERS, "java/lang/System.", "in out err arraycopy lineSeparator nanoTime "
            + "currentTimeMillis");
        add(MEMBERS, "java/lang/Class.", "getName getSimpleName desiredAssertionStatus");
        add(MEMBERS, "java/util/stream/Collectors.", "toList toCollection joining counting");
        // The compiler uses these for lambdas, joined strings, records and switches.
        add(MEMBERS, "java/lang/", "invoke/LambdaMetafactory.metafactory "
            + "invoke/StringConcatFactory.makeConcatWithConstants runtime/ObjectMethods.bootstrap "
            + "runtime/SwitchBootstraps.typeSwitch");

        add(BARRED, "", "hashCode deepHashCode hash toIdentityString newHashMap newHashSet intern "
            + "wait getInteger getLong getBoolean setDefault");
        add(BARRED, "java/util/", "Set.of Set.copyOf Map.of Map.copyOf Map.ofEntries");
    }

    // The tags of the constant pool: The Java Virtual Machine Specification, section 4.4.
    private static final int TEXT = 1;
    private static final int INTEGER = 3;
    private static final int FLOAT = 4;
    private static final int LONG = 5;
    private static final int DOUBLE = 6;
    private static final int CLASS = 7;
    private static final int STRING = 8;
    private static final int FIELD = 9;
    private static final int METHOD = 10;
    private static final int INTERFACE_METHOD = 11;
    private static final int NAME_AND_TYPE = 12;
    private static final int METHOD_HANDLE = 15;
    private static final int METHOD_TYPE = 16;
    private static final int INVOKE_DYNAMIC = 18;
    private static final int MAGIC_AND_VERSION_BYTES = 8;
    private static final int FLAGS_AND_OWN_NAME_BYTES = 4;

    /** An entry of a constant pool: a text, or the positions of one or two other entries. */
    private static final class Constant {
        int tag;
        String text;
        int first;
        int second;
    }

    private final Map<String, byte[]> own;

    JudgeHarmless(Map<String, byte[]> own) {
        this.own = own;
    }

    private static void add(Set<String> set, String prefix, String names) {
        for (String name : names.split(" ")) {
            set.add(prefix.concat(name));
        }
    }

    boolean holdsForAll() throws IOException {
        for (Map.Entry<String, byte[]> entry : own.entrySet()) {
            if (isInPackageOfJava(entry.getKey()) || !holdsFor(entry.getValue())) {
                return false;
            }
        }
        return true;
    }

    /** Such a name would lead to Java's class, and not to the program's. */
    private static boolean isInPackageOfJava(String path) {
        String name = path.substring(0, Math.max(0, path.lastIndexOf('/'))).replace('/', '.');
        for (Module module : ModuleLayer.boot().modules()) {
            if (module.getPackages().contains(name)) {
                return true;
            }
        }
        return false;
    }

    private boolean holdsFor(byte[] classFile) throws IOException {
        DataInputStream file = new DataInputStream(new ByteArrayInputStream(classFile));
        file.skipBytes(MAGIC_AND_VERSION_BYTES);
        Constant[] pool = readPool(file);
        for (Constant constant : pool) {
            if (constant != null && !isHarmless(constant, pool)) {
                return false;
            }
        }
        file.skipBytes(FLAGS_AND_OWN_NAME_BYTES);
        if (!isOpen(className(file.readUnsignedShort(), pool))) {
            return false;
        }
        for (int interfaces = file.readUnsignedShort(); interfaces > 0; interfaces--) {
            if (!isOpen(className(file.readUnsignedShort(), pool))) {
                return false;
            }
        }
        return true;
    }

    private static Constant[] readPool(DataInputStream file) throws IOException {
        Constant[] pool = new Constant[file.readUnsignedShort()];
        for (int position = 1; position < pool.length; position++) {
            Constant constant = new Constant();
            pool[position] = constant;
            constant.tag = file.readUnsignedByte();
            switch (constant.tag) {
                case TEXT:
                    constant.text = file.readUTF();
                    break;
                case CLASS: case STRING: case METHOD_TYPE:
                    constant.first = file.readUnsignedShort();
                    break;
                case FIELD: case METHOD: case INTERFACE_METHOD: case NAME_AND_TYPE:
                case INVOKE_DYNAMIC:
                    constant.first = file.readUnsignedShort();
                    constant.second = file.readUnsignedShort();
                    break;
                case METHOD_HANDLE:
                    file.readByte();
                    constant.first = file.readUnsignedShort();
                    break;
                case INTEGER: case FLOAT:
                    file.readInt();
                    break;
                case LONG: case DOUBLE:
                    file.readLong();
                    // These take two positions.
                    position++;
                    break;
                default:
                    throw new IOException("an unknown kind of constant");
            }
        }
        return pool;
    }

    private static String className(int position, Constant[] pool) {
        return pool[pool[position].first].text;
    }

    private boolean isHarmless(Constant constant, Constant[] pool) {
        switch (constant.tag) {
            case TEXT:
                // A finalizer runs on another thread, perhaps during a later case.
                return !constant.text.equals("finalize");
            case FIELD: case METHOD: case INTERFACE_METHOD:
                Constant member = pool[constant.second];
                String owner = className(constant.first, pool);
                return mayUse(owner, pool[member.first].text, pool[member.second].text);
            default:
                return true;
        }
    }

    private boolean isOpen(String name) {
        return own.containsKey(name) || CLASSES.contains(name);
    }

    private boolean mayUse(String owner, String name, String type) {
        String member = owner.concat(".").concat(name);
        boolean isPrinter = owner.startsWith("java/io/Print");
        boolean opensFile =
            isPrinter && name.equals("<init>") && type.startsWith("(Ljava/lang/String;");
        boolean readsStack = name.equals("getStackTrace")
            || (name.equals("printStackTrace") && !type.equals("()V"));
        boolean startsThreads = name.startsWith("parallel");
        // A switch on a string uses its hash, which depends on the text alone.
        boolean isBarred = (BARRED.contains(name) || BARRED.contains(member))
            && !member.equals("java/lang/String.hashCode");
        if (opensFile || readsStack || startsThreads || isBarred) {
            return false;
        }
        boolean isArray = owner.startsWith("[");
        return isArray || isOpen(owner) || MEMBERS.contains(member);
    }
}
