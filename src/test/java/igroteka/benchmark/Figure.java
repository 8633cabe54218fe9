package igroteka.benchmark;

import java.util.Locale;

/** One measurement, beside what it should be. */
record Figure(String what, double value, String unit, String target) {
    static double millis(Runnable work) {
        long start = System.nanoTime();
        work.run();
        return (System.nanoTime() - start) / 1e6;
    }

    @Override
    public String toString() {
        return String.format(Locale.ROOT, "%-66s %9.1f %-6s %s", what, value, unit, target);
    }
}
