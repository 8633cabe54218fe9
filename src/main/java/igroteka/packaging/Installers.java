package igroteka.packaging;

import igroteka.progress.DataFolder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Builds the packages for the system that it runs on. Its arguments are the project's folder, the jar and the version. */
public final class Installers {
    private Installers() {}

    public static void main(String[] arguments) {
        try {
            make(new Build(
                    Path.of(arguments[0]), Path.of(arguments[1]), arguments[2], arguments[3], Platform.current()));
        } catch (IOException failure) {
            System.err.println("The packages were not built. " + failure);
            System.exit(1);
        }
    }

    private static void make(Build build) throws IOException {
        Trees.delete(build.work());
        Trees.delete(build.results());
        Files.createDirectories(build.results());
        Jpackage jpackage = new Jpackage(build);
        Path application = jpackage.application(TrimmedRuntime.make(build));
        System.out.println(portable(build, application));
        if (build.platform() == Platform.WINDOWS) {
            System.out.println(jpackage.msi(application));
        } else if (build.platform() == Platform.MACOS) {
            System.out.println(jpackage.dmg(application));
        } else if (Tools.onPath("dpkg-shlibdeps")) {
            System.out.println(DebianPackage.make(build, application));
        } else {
            System.out.println("No .deb was built: that needs a system like Debian, with dpkg-dev installed.");
        }
    }

    /** The zip for a USB stick: the application, and the note that makes it keep its data beside it. */
    private static Path portable(Build build, Path application) throws IOException {
        Path folder = build.work().resolve("portable/Igroteka");
        Trees.copy(application, build.platform() == Platform.MACOS ? folder.resolve(build.platform().folder) : folder);
        Trees.copy(build.source(DataFolder.PORTABLE_NOTE), folder.resolve(DataFolder.PORTABLE_NOTE));
        Path archive = build.result("-portable.zip");
        Trees.zip(folder, archive);
        return archive;
    }
}
