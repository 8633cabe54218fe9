package igroteka.ui.teach;

import igroteka.progress.Disk;
import igroteka.text.Message;
import igroteka.text.Names;
import igroteka.ui.kit.BackgroundThinker;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Supplier;
import javafx.stage.FileChooser;
import javafx.stage.FileChooser.ExtensionFilter;

/** Asks where a file should go, makes it off the window's thread, and says when it is there. */
final class Saving {
    private Saving() {}

    /** The name's ending is the only kind of file offered, and is added if the teacher leaves it out. */
    static Optional<Path> ask(Staffroom room, String name) {
        String ending = name.substring(name.lastIndexOf('.'));
        FileChooser chooser = new FileChooser();
        chooser.setInitialFileName(name);
        chooser.getExtensionFilters().add(new ExtensionFilter("*" + ending, "*" + ending));
        return Optional.ofNullable(chooser.showSaveDialog(room.stage()))
                .map(file -> Names.fold(file.getName()).endsWith(ending) ? file.toPath() : Path.of(file + ending));
    }

    static void save(Staffroom room, String name, Supplier<byte[]> content) {
        ask(room, name).ifPresent(file -> {
            room.tell(Message.of("paper.working"));
            new BackgroundThinker()
                    .think(
                            () -> {
                                Disk.replace(file, content.get());
                                return file;
                            },
                            saved -> room.tell(Message.of("paper.saved", saved.toString())));
        });
    }
}
