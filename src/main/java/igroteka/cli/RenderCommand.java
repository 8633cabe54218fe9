package igroteka.cli;

import igroteka.book.Book;
import igroteka.book.Setup;
import igroteka.engine.History;
import igroteka.export.Png;
import igroteka.export.Strip;
import igroteka.export.Svg;
import igroteka.export.Theme;
import igroteka.game.Overlay;
import igroteka.picture.Picture;
import igroteka.progress.Disk;
import igroteka.study.Still;
import igroteka.text.BadInput;
import igroteka.text.Names;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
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
        List<Setup<?, ?>> setups = subjects.stream()
                .<Setup<?, ?>>map(subject -> Setup.of(book.diagram(subject.split("[@+]", -1)[0])))
                .toList();
        Picture picture = Strip.of(IntStream.range(0, setups.size())
                .mapToObj(i -> picture(setups.get(i), subjects.get(i)))
                .toList());
        String name = Names.fold(output.toString());
        if (name.endsWith(".svg")) {
            Disk.replace(
                    output,
                    Svg.of(picture, setups.get(0).diagram().title(), theme, root.words())
                            .getBytes(StandardCharsets.UTF_8));
        } else if (name.endsWith(".png")) {
            Disk.replace(output, Png.of(picture, Names.number("--pixels", pixels, 16, LARGEST), theme, root.words()));
        } else {
            throw new BadInput("cli.image-kind", output.toString());
        }
        return 0;
    }

    private static <P, M> Picture picture(Setup<P, M> setup, String subject) {
        List<String> parts = List.of(subject.split("\\+", -1));
        List<String> known = setup.game().overlays().stream().map(Overlay::name).toList();
        Set<String> overlays = Set.copyOf(parts.subList(1, parts.size()));
        overlays.stream()
                .filter(overlay -> !known.contains(overlay))
                .forEach(overlay -> BadInput.refuse(
                        BadInput.unknown("book.no-overlay", overlay, known).reason()));
        String[] at = parts.get(0).split("@", 2);
        History<P, M> line = setup.script().mainLine();
        return Still.of(
                setup,
                at.length == 1
                        ? setup.start()
                        : at[1].equals("end") ? line : line.upTo(Names.number("PLY", at[1], 0, line.plies())),
                overlays);
    }
}
