package igroteka.games.tabletop;

import igroteka.engine.Guessing;
import igroteka.engine.Outcome;
import igroteka.engine.Rules;
import igroteka.game.Fields;
import igroteka.game.Game;
import igroteka.game.Typing;
import igroteka.game.View;
import igroteka.picture.Box;
import igroteka.picture.Contour;
import igroteka.picture.Ink;
import igroteka.picture.Inscription;
import igroteka.picture.Picture;
import igroteka.picture.Point;
import igroteka.picture.Role;
import igroteka.picture.Sketch;
import igroteka.text.BadInput;
import igroteka.text.Message;
import igroteka.text.Names;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Packing for a trip: the reader asks which things may be taken, and then names the leader's rule. */
final class Trip implements Game<Trip.Talk, Trip.Question>, Guessing<Trip.Talk, Trip.Question> {
    private static final List<String> RULES =
            List.of("small", "edible", "round", "electric", "wooden", "musical", "sporting", "wheeled");
    private static final List<Topic> THINGS = List.of(
            thing("apple", "small", "edible", "round"),
            thing("melon", "edible", "round"),
            thing("football", "round", "sporting"),
            thing("torch", "small", "electric"),
            thing("pipe", "small", "wooden", "musical"),
            thing("synthesiser", "electric", "musical"),
            thing("bicycle", "sporting", "wheeled"),
            thing("cart", "wooden", "wheeled"));
    private static final List<Topic> TOPICS = Stream.concat(
                    THINGS.stream(), RULES.stream().map(rule -> thing(rule, rule)))
            .toList();

    /** A thing or a rule to ask about, with the rules under which the answer is yes. */
    record Topic(String name, List<String> rules) {
        /** Whether the text is this topic's name, or what its card says in any language. */
        boolean called(String text) {
            return name.equals(text) || Names.spells(label(), text);
        }

        Message label() {
            return Message.of("tabletop.trip-" + name);
        }
    }

    record Question(Topic topic, Optional<Boolean> answer) {}

    /** The answered questions, in the order of their topics. */
    record Talk(List<Question> asked) {}

    private static Topic thing(String name, String... rules) {
        return new Topic(name, List.of(rules));
    }

    private static long fitting(Talk talk) {
        return RULES.stream()
                .filter(rule -> talk.asked.stream()
                        .allMatch(asked -> asked.answer.orElseThrow() == asked.topic.rules.contains(rule)))
                .count();
    }

    private static Optional<Boolean> answer(Talk talk, Topic topic) {
        return talk.asked.stream()
                .filter(asked -> asked.topic.equals(topic))
                .findFirst()
                .flatMap(Question::answer);
    }

    @Override
    public Rules<Talk, Question> rules() {
        return this;
    }

    @Override
    public Talk start() {
        return new Talk(List.of());
    }

    @Override
    public int players() {
        return 1;
    }

    @Override
    public int mover(Talk talk) {
        return 0;
    }

    @Override
    public Optional<Outcome> outcome(Talk talk) {
        return talk.asked.stream()
                .filter(asked -> RULES.contains(asked.topic.name))
                .findFirst()
                .map(guess -> guess.answer.orElseThrow()
                        ? Outcome.solved(Message.of("tabletop.trip-right"))
                        : Outcome.failed(Message.of("tabletop.trip-wrong")));
    }

    @Override
    public List<Question> moves(Talk talk) {
        return TOPICS.stream()
                .filter(topic -> answer(talk, topic).isEmpty())
                .map(topic -> new Question(topic, Optional.empty()))
                .toList();
    }

    @Override
    public List<Question> answers(Talk talk, Question question) {
        return question.answer.isPresent()
                ? List.of(question)
                : Stream.of(false, true)
                        .map(yes -> new Question(question.topic, Optional.of(yes)))
                        .filter(answered -> fitting(play(talk, answered)) > 0)
                        .sorted(Comparator.comparingLong(answered -> -fitting(play(talk, answered))))
                        .toList();
    }

    @Override
    public Question question(Question move) {
        return new Question(move.topic, Optional.empty());
    }

    @Override
    public Optional<Message> refusal(Talk talk, Question question) {
        if (answer(talk, question.topic).isPresent()) {
            return Optional.of(Message.of("tabletop.trip-asked"));
        }
        return question.answer.isPresent() && fitting(play(talk, question)) == 0
                ? Optional.of(Message.of("tabletop.trip-impossible"))
                : Optional.empty();
    }

    @Override
    public Talk play(Talk talk, Question question) {
        return new Talk(Stream.concat(talk.asked.stream(), Stream.of(question))
                .sorted(Comparator.comparingInt(asked -> TOPICS.indexOf(asked.topic)))
                .toList());
    }

    @Override
    public String writePosition(Talk talk) {
        return Fields.write(
                "asked",
                talk.asked.stream().map(asked -> writeMove(talk, asked)).toList());
    }

    @Override
    public Talk readPosition(String text) {
        Talk talk = start();
        for (String word : Fields.parse(text, "asked").list("asked")) {
            Question question = Typing.legalMove(this, talk, word);
            talk = play(talk, answers(talk, question).get(0));
        }
        return talk;
    }

    @Override
    public String writeMove(Talk talk, Question question) {
        return question.topic.name
                + question.answer.map(yes -> yes ? "=yes" : "=no").orElse("");
    }

    @Override
    public Question readMove(Talk talk, String text) {
        String name = text.replaceFirst("=(yes|no)$", "");
        Topic topic = TOPICS.stream()
                .filter(each -> each.called(name))
                .findFirst()
                .orElseThrow(() -> BadInput.unknown(
                        "tabletop.trip-unknown",
                        text,
                        TOPICS.stream().map(Topic::name).toList()));
        return new Question(topic, name.equals(text) ? Optional.empty() : Optional.of(text.endsWith("=yes")));
    }

    @Override
    public Message moveName(Talk talk, Question question) {
        return question.answer
                .map(yes -> Message.of(yes ? "tabletop.trip-yes" : "tabletop.trip-no", question.topic.label()))
                .orElse(question.topic.label());
    }

    @Override
    public List<List<String>> picks(Talk talk, Question question) {
        return List.of(List.of(question.topic.name));
    }

    @Override
    public boolean marksFirstPicks() {
        return false;
    }

    @Override
    public List<Message> explanation() {
        return List.of(Message.of("tabletop.trip-rules"));
    }

    @Override
    public Picture picture(View<Talk, Question> view) {
        Sketch sketch = new Sketch(new Box(0, 0, 10, 9));
        sketch.add(new Inscription(Message.of("tabletop.trip-things"), new Point(2.5, 0.45), 0.38, Role.INK).inBold())
                .add(new Inscription(Message.of("tabletop.trip-guesses"), new Point(7.5, 0.45), 0.38, Role.INK)
                        .inBold());
        for (int place = 0; place < TOPICS.size(); place++) {
            Topic topic = TOPICS.get(place);
            Optional<Boolean> answer = answer(view.position(), topic);
            Point at = new Point(place < THINGS.size() ? 2.5 : 7.5, 1.4 + place % THINGS.size());
            Contour card = Contour.rounded(Box.around(at, 4.7, 0.84), 0.18);
            Role tint = answer.map(yes -> yes ? Role.GOOD : Role.BAD)
                    .orElse(place < THINGS.size() ? Role.YELLOW : Role.BLUE);
            Message text = moveName(view.position(), new Question(topic, answer));
            sketch.draw(card, Ink.fill(tint).faded(0.2))
                    .draw(card, Ink.stroke(tint, 0.03))
                    .add(new Inscription(text, at, 0.32, Role.INK))
                    .target(topic.name, card, text);
        }
        return sketch.finish();
    }
}
