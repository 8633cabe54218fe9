package igroteka.packaging;

import igroteka.text.Names;
import java.nio.file.Path;

/**
 * Where a build reads and writes.
 *
 * @param project the folder of pom.xml
 * @param collector the JVM's flags for garbage collection
 */
record Build(Path project, Path jar, String version, String collector, Platform platform) {
    /** A file of {@code src/packaging}. */
    Path source(String name) {
        return project.resolve("src/packaging").resolve(name);
    }

    Path work() {
        return jar.resolveSibling("packaging");
    }

    Path results() {
        return jar.resolveSibling("installers");
    }

    /** The name of a package, such as {@code igroteka-1.2.0-linux-amd64.deb}. */
    Path result(String ending) {
        return results()
                .resolve(String.join("-", "igroteka", version, Names.of(platform), System.getProperty("os.arch"))
                        + ending);
    }
}
