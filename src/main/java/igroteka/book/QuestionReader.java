package igroteka.book;

import igroteka.book.QuestionRules.Answer;
import igroteka.engine.History;
import igroteka.engine.goal.Goal;
import igroteka.engine.goal.Judge;
import igroteka.engine.solve.Budget;
import igroteka.text.BadInput;
import igroteka.text.Message;
import igroteka.text.Names;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;

/** Reads the keys that turn a diagram into a question. */
final class QuestionReader {
    private static final List<Key> OWN_KEYS = List.of(Key.FACT, Key.ANSWER, Key.CHOICES, Key.REPLIES);

    /** The reader waits for the answer to be found, so it gets far less than an author's proof. */
    private static final long NODES_FOR_ANSWER = 2 * Judge.READER_NODES;

    private enum Kind {
        NUMBER,
        CHOICE,
        SQUARES
    }

    private QuestionReader() {}

    /** The diagram's question, or the diagram itself if it asks none. */
    static <P, M> Setup<?, ?> around(Setup<P, M> board) {
        Diagram diagram = board.diagram();
        Optional<Kind> kind = diagram.read(Key.ASK, text -> Names.constant(Kind.class, text, "question.no-kind"));
        if (kind.isEmpty()) {
            OWN_KEYS.forEach(key -> diagram.read(key, text -> {
                throw new BadInput("question.no-ask", Names.of(key));
            }));
            return board;
        }
        Form form = form(board, kind.get());
        Optional<String> stated = diagram.read(Key.ANSWER, text -> form.write(form.read(text)));
        Optional<String> fact =
                diagram.read(Key.FACT, name -> FactFinder.of(board).named(name).name());
        if (stated.isPresent() == fact.isPresent() || diagram.text(Key.TASK).isEmpty()) {
            throw diagram.place(Key.ASK).fault(Message.of("question.incomplete"));
        }
        QuestionRules rules = new QuestionRules(
                form, () -> stated.orElseGet(() -> value(board, fact.orElseThrow())), replies(diagram, form));
        Question<P, M> question = new Question<>(board, form, rules);
        History<Optional<Answer>, Answer> start = History.from(rules.start());
        return new Setup<>(
                diagram,
                board.type(),
                board.rules(),
                question,
                new Script<>(start, Optional.empty(), List.of()),
                start,
                Mode.SOLVE,
                Optional.of(Goal.parse("solve")),
                OptionalInt.of(0),
                Optional.empty(),
                board.marks(),
                board.overlays(),
                List.of(),
                stated.isPresent());
    }

    private static Form form(Setup<?, ?> board, Kind kind) {
        return switch (kind) {
            case NUMBER -> new NumberForm();
            case CHOICE -> new ChoiceForm(choices(board.diagram()));
            case SQUARES -> SquaresForm.of(Question.drawn(board, Set.of()));
        };
    }

    private static Map<String, String> choices(Diagram diagram) {
        Map<String, String> labels = new LinkedHashMap<>();
        for (String choice : diagram.list(Key.CHOICES)) {
            String[] parts = choice.split("\\s+=\\s+", 2);
            labels.put(Names.fold(parts[0]).replaceAll("\\s+", "-"), parts[parts.length - 1]);
        }
        if (labels.size() < Math.max(2, diagram.list(Key.CHOICES).size())) {
            throw diagram.place(Key.CHOICES).fault(Message.of("question.few-choices"));
        }
        return labels;
    }

    private static Map<List<String>, String> replies(Diagram diagram, Form form) {
        Map<List<String>, String> replies = new HashMap<>();
        for (String reply : diagram.list(Key.REPLIES)) {
            String[] parts = reply.split("\\s+=\\s+", 2);
            if (parts.length < 2) {
                throw diagram.place(Key.REPLIES).fault(Message.of("question.bad-reply", reply));
            }
            replies.put(diagram.place(Key.REPLIES).blame(() -> form.read(parts[0])), parts[1]);
        }
        return replies;
    }

    private static String value(Setup<?, ?> board, String fact) {
        return FactFinder.of(board)
                .find(fact, Budget.nodes(NODES_FOR_ANSWER))
                .orElseThrow(() -> new BadInput("authoring.fact-past-budget", fact))
                .value();
    }
}
