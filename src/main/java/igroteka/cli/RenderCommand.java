package igroteka.cli;

import igroteka.book.Book;
import igroteka.export.Png;
import igroteka.export.Strip;
import igroteka.export.Svg;
import igroteka.export.Theme;
import igroteka.picture.Picture;
import igroteka.progress.Disk;
import igroteka.study.Still;
import igroteka.text.BadInput;
import igroteka.text.Names;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(name = "render", description = "Draws a diagram, or several side by side, as SVG or PNG.")
final class RenderCommand extends Subcommand {
    private static final int LARGEST = 4000;

    @Parameters(
            arity = "1..*",
            paramLabel = "ID[@PLY][+OVERLAY]",
            description = "A diagram; after so many plies of its line (or @end); with an overlay on.")
    private List<String> subjects = new ArrayList<>();

    @CommandLine.Option(
            names = {"-o", "--output"},
            required = true,
            paramLabel = "FILE.svg|png",
            description = "The file to write.")
    private Path output = Path.of("");

    @CommandLine.Option(names = "--theme", paramLabel = "paper|dark|contrast", description = "The colours.")
    private Theme theme = Theme.PAPER;

    @CommandLine.Option(names = "--pixels", paramLabel = "N", description = "The longer side of a PNG (default: 1000).")
    private String pixels = "1000";

    @Override
    public Integer call() {
        Book book = root.book();
        Picture picture = Strip.of(
                subjects.stream().map(subject -> Still.of(book, subject)).toList());
        String name = Names.fold(output.toString());
        if (name.endsWith(".svg")) {
            Disk.replace(
                    output,
                    Svg.of(picture, book.diagram(Still.id(subjects.get(0))).title(), theme, root.words())
                            .getBytes(StandardCharsets.UTF_8));
        } else if (name.endsWith(".png")) {
            Disk.replace(output, Png.of(picture, Names.number("--pixels", pixels, 16, LARGEST), theme, root.words()));
        } else {
            throw new BadInput("cli.image-kind", output.toString());
        }
        return 0;
    }
}
