package igroteka.book;

import igroteka.engine.Asking;
import igroteka.engine.Outcome;
import igroteka.text.BadInput;
import igroteka.text.Message;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A question has two positions: before the reader's answer, when the position is empty, and after it. */
final class QuestionRules implements Asking<Optional<QuestionRules.Answer>, QuestionRules.Answer> {
    /** What the reader says and, once that has been judged, what came of it. */
    record Answer(List<String> words, Optional<Outcome> verdict) {
        static Answer of(List<String> words) {
            return new Answer(words, Optional.empty());
        }
    }

    private final Form form;
    private final Supplier<String> source;
    private final Map<List<String>, String> replies;
    private volatile @Nullable Answer solution;

    /** {@code replies} are the author's words on particular wrong answers. */
    QuestionRules(Form form, Supplier<String> source, Map<List<String>, String> replies) {
        this.form = form;
        this.source = source;
        this.replies = replies;
    }

    @Override
    public Answer solution() {
        Answer known = solution;
        if (known == null) {
            known = Answer.of(form.read(source.get()));
            solution = known;
        }
        return known;
    }

    @Override
    public Optional<Answer> start() {
        return Optional.empty();
    }

    @Override
    public int players() {
        return 1;
    }

    @Override
    public int mover(Optional<Answer> given) {
        return 0;
    }

    @Override
    public Optional<Outcome> outcome(Optional<Answer> given) {
        return given.flatMap(Answer::verdict);
    }

    @Override
    public Optional<Message> refusal(Optional<Answer> given, Answer answer) {
        return Optional.empty();
    }

    @Override
    public Optional<Answer> play(Optional<Answer> given, Answer answer) {
        return Optional.of(answer);
    }

    /** The wrong answers are too many to list, and no solver misses them. */
    @Override
    public List<Answer> moves(Optional<Answer> given) {
        return BadInput.ignoring(this::solution).stream().toList();
    }

    @Override
    public List<Answer> answers(Optional<Answer> given, Answer answer) {
        return List.of(new Answer(answer.words(), Optional.of(verdict(answer.words()))));
    }

    private Outcome verdict(List<String> words) {
        try {
            List<String> right = solution().words();
            return words.equals(right)
                    ? Outcome.solved(Message.of("question.right", form.name(right)))
                    : Outcome.failed(reply(words, right).orElseGet(() -> form.correction(words, right)));
        } catch (BadInput e) {
            return Outcome.failed(Message.of("question.faulty", e.reason()));
        }
    }

    /** The author's reply to the whole answer or, failing that, to the first of its words that is out of place. */
    private Optional<Message> reply(List<String> words, List<String> right) {
        return Stream.concat(
                        Stream.of(words),
                        words.stream().filter(word -> !right.contains(word)).map(List::of))
                .flatMap(part -> Stream.ofNullable(replies.get(part)))
                .findFirst()
                .map(Message::literal);
    }

    @Override
    public Answer question(Answer answer) {
        return Answer.of(answer.words());
    }
}
