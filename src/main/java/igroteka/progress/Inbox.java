package igroteka.progress;

import igroteka.book.Fault;
import igroteka.book.Setup;
import igroteka.book.TextFile;
import igroteka.text.BadInput;
import igroteka.text.Message;
import igroteka.text.Names;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The files that a teacher has collected, sorted into those that count and those that are named and left out. */
final class Inbox {
    record Handed(Path file, Submission work, Assignment assignment) {}

    private final List<Results.Skipped> skipped = new ArrayList<>();
    private final List<Handed> handed = new ArrayList<>();
    private final List<Assignment> given = new ArrayList<>();

    /** A folder stands for the files in it, less the PDFs and tables that a teacher keeps beside them. */
    Inbox(List<Path> paths) {
        for (Path path : paths) {
            if (!Files.isDirectory(path)) {
                read(path);
                continue;
            }
            try (Stream<Path> files = Files.list(path)) {
                files.filter(Files::isRegularFile)
                        .filter(file ->
                                !Names.fold(String.valueOf(file.getFileName())).matches("\\..*|.*\\.(pdf|csv)"))
                        .sorted()
                        .forEach(this::read);
            } catch (IOException e) {
                skip(path, Disk.cause(e));
            }
        }
    }

    private void read(Path file) {
        try {
            if (!Files.exists(file)) {
                throw new BadInput("progress.no-file");
            }
            String text = TextFile.read(file);
            if (text.stripLeading().startsWith("---")) {
                given.add(sound(text));
            } else {
                Submission work = Submission.parse(text);
                handed.add(new Handed(file, work, sound(work.assignment())));
            }
        } catch (BadInput refusal) {
            skip(file, refusal.reason());
        } catch (Fault fault) {
            skip(
                    file,
                    Message.of("homework.bad-exercise", fault.problems().get(0).message()));
        }
    }

    private static Assignment sound(String text) {
        Assignment assignment = Assignment.parse(text);
        assignment.exercises().forEach(Setup::of);
        return assignment;
    }

    private void skip(Path file, Message cause) {
        skipped.add(new Results.Skipped(file.toString(), cause));
    }

    /** The teacher's own file if it is among the others, and otherwise the assignment that most of the works carry. */
    Optional<Assignment> assignment() {
        List<Assignment> carried = handed.stream().map(Handed::assignment).toList();
        List<String> ids = carried.stream().map(Assignment::id).toList();
        return (given.isEmpty() ? carried : given)
                .stream().max(Comparator.comparingInt(one -> Collections.frequency(ids, one.id())));
    }

    /** The works on this assignment. Of a pupil's repeated files the fullest counts; namesakes both do. */
    List<Handed> accept(Assignment assignment) {
        List<Handed> accepted = new ArrayList<>();
        List<Handed> fullestFirst = handed.stream()
                .sorted(Comparator.comparingLong(one -> -one.work().attempts().stream()
                        .mapToLong(attempt -> attempt.finished() ? 2 : 1)
                        .sum()))
                .toList();
        for (Handed one : fullestFirst) {
            Optional<Handed> fuller = accepted.stream()
                    .filter(other -> other.work().covers(one.work()))
                    .findFirst();
            if (!one.assignment().id().equals(assignment.id())) {
                skip(one.file(), Message.of("homework.foreign", one.assignment().title()));
            } else if (fuller.isPresent()) {
                skip(
                        one.file(),
                        Message.of(
                                "homework.repeated",
                                String.valueOf(fuller.get().file().getFileName())));
            } else {
                accepted.add(one);
            }
        }
        return accepted;
    }

    List<Results.Skipped> skipped() {
        return List.copyOf(skipped);
    }
}
