package igroteka.ui.teach;

import igroteka.book.Diagram;
import igroteka.export.Png;
import igroteka.export.Svg;
import igroteka.export.Theme;
import igroteka.picture.Picture;
import igroteka.study.Still;
import igroteka.text.BadInput;
import igroteka.text.Message;
import igroteka.text.Translator;
import igroteka.ui.kit.BackgroundThinker;
import java.io.ByteArrayInputStream;
import java.nio.charset.StandardCharsets;
import java.util.function.Supplier;
import javafx.scene.image.Image;
import javafx.scene.input.Clipboard;
import javafx.scene.input.ClipboardContent;

/** The board as it stands, as a picture for a teacher's own handouts and slides. */
final class BoardExport {
    private static final int PIXELS = 1200;

    private final Staffroom room;

    BoardExport(Staffroom room) {
        this.room = room;
    }

    private Diagram diagram() {
        return room.diagram().orElseThrow(() -> new BadInput("paper.no-board"));
    }

    private Supplier<byte[]> file(boolean svg) {
        Diagram diagram = diagram();
        Picture picture = Still.of(room.session(diagram));
        Translator words = room.look().words();
        return () -> svg
                ? Svg.of(picture, diagram.title(), Theme.PAPER, words).getBytes(StandardCharsets.UTF_8)
                : Png.of(picture, PIXELS, Theme.PAPER, words);
    }

    void save(boolean svg) {
        Saving.save(room, diagram().id().replace('/', '-') + (svg ? ".svg" : ".png"), file(svg));
    }

    /** An SVG goes to the clipboard as its text, which drawing programs paste as a picture. */
    void copy(boolean svg) {
        new BackgroundThinker().think(file(svg), bytes -> {
            ClipboardContent content = new ClipboardContent();
            if (svg) {
                content.putString(new String(bytes, StandardCharsets.UTF_8));
            } else {
                content.putImage(new Image(new ByteArrayInputStream(bytes)));
            }
            Clipboard.getSystemClipboard().setContent(content);
            room.tell(Message.of("paper.copied"));
        });
    }
}
