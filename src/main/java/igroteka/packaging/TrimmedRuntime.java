package igroteka.packaging;

import igroteka.lexicon.Lexicon;
import igroteka.ui.FirstPage;
import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Path;
import java.util.List;

/** A Java runtime that holds the program, starts it quickly, and runs from any folder. */
final class TrimmedRuntime {
    /** Modules that no class names: old Cyrillic encodings, Russian dates, screen readers, and zip files. */
    private static final String UNNAMED_NEEDS = "jdk.charsets,jdk.localedata,jdk.accessibility,jdk.zipfs";

    /**
     * With this much room the heap need not grow before the first page. The optimising compiler waits ten times longer
     * than usual: a search soon passes that, but the start does not, and on two cores it cannot spare the time. For the
     * same reason the quick compiler inlines less.
     */
    private static final String FLAGS = "-Xms256m -Xmx512m -XX:MetaspaceSize=128m -XX:-UsePerfData"
            + " -XX:C1MaxInlineSize=8 -XX:C1MaxInlineLevel=3"
            + " -XX:Tier4InvocationThreshold=50000 -XX:Tier4MinInvocationThreshold=6000"
            + " -XX:Tier4CompileThreshold=150000 -XX:Tier4BackEdgeThreshold=400000";

    private TrimmedRuntime() {}

    static Path make(Build build) throws IOException {
        Path linked = build.work().resolve("linked");
        Tools.run(Tools.jdk(
                "jlink",
                "--module-path",
                ProgramModule.make(build),
                "--add-modules",
                ProgramModule.NAME + "," + UNNAMED_NEEDS,
                "--include-locales=en,ru",
                "--add-options= " + build.collector() + " " + FLAGS,
                "--no-header-files",
                "--no-man-pages",
                "--output",
                linked));
        Path runtime = build.work().resolve("runtime");
        Trees.copy(linked, runtime);
        unpack(build, runtime);
        archiveClasses(build, runtime.resolve("bin/java"));
        return runtime;
    }

    /** Takes out of the jar what must be a file: the dictionary, the licences, and JavaFX's native libraries. */
    private static void unpack(Build build, Path runtime) throws IOException {
        try (FileSystem jar = FileSystems.newFileSystem(build.jar())) {
            Trees.copy(jar.getPath(Lexicon.RESOURCE), runtime.resolve(Lexicon.FILE));
            Path licences = runtime.resolve("licences");
            Trees.copy(jar.getPath("META-INF/licences"), licences);
            for (Path file : Trees.list(jar.getPath("META-INF"))) {
                if (file.toString().matches(".*(LICENSE|NOTICE).*")) {
                    Trees.copy(file, licences.resolve("notices/" + file.getFileName()));
                }
            }
            for (Path file : Trees.list(jar.getPath("/"))) {
                if (file.toString().endsWith(build.platform().library)) {
                    Trees.copy(file, runtime.resolve(build.platform().natives + "/" + file.getFileName()));
                }
            }
        }
    }

    /** Opens the book once, and puts the classes that this loads into the archive that the JVM maps at every start. */
    private static void archiveClasses(Build build, Path java) throws IOException {
        Path classes = build.work().resolve("classes.txt");
        ProcessBuilder rehearsal = Tools.command(
                java,
                "-XX:DumpLoadedClassList=" + classes,
                "-m",
                ProgramModule.MAIN,
                "--lang",
                "ru",
                "--data",
                build.work().resolve("data"));
        rehearsal.environment().put(FirstPage.VARIABLE, "1");
        if (build.platform() == Platform.LINUX && System.getenv("DISPLAY") == null) {
            if (!Tools.onPath("xvfb-run")) {
                throw new IOException(
                        "The build opens the book once, so it needs a display or xvfb-run: apt install xvfb xauth");
            }
            rehearsal.command().addAll(0, List.of("xvfb-run", "-a"));
        }
        Tools.run(rehearsal);
        Tools.run(Tools.command(
                java, "-Xshare:dump", "-XX:SharedClassListFile=" + classes, "--add-modules", ProgramModule.NAME));
    }
}
