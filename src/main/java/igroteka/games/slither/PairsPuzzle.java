package igroteka.games.slither;

import igroteka.engine.History;
import igroteka.engine.geometry.Cell;
import igroteka.engine.geometry.Grid;
import igroteka.game.Fields;
import igroteka.game.Game;
import igroteka.game.Offer;
import igroteka.game.Overlay;
import igroteka.game.View;
import igroteka.picture.Picture;
import igroteka.text.BadInput;
import igroteka.text.Message;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** The reader draws red links of their own, with no guide line. A move is {@code a1-a2}. */
final class PairsPuzzle implements Game<Set<Segment>, Segment> {
    private final Grid grid;
    private final PairsRules rules;

    PairsPuzzle(Grid grid) {
        this.grid = grid;
        this.rules = new PairsRules(grid);
    }

    @Override
    public PairsRules rules() {
        return rules;
    }

    @Override
    public List<Message> explanation() {
        return List.of(Message.of("slither.pairs-rules"));
    }

    @Override
    public String writePosition(Set<Segment> links) {
        return Fields.write(
                "links", links.stream().map(link -> link.name(grid)).sorted().toList());
    }

    @Override
    public Set<Segment> readPosition(String text) {
        Set<Segment> links = new HashSet<>();
        for (String name : Fields.parse(text, "links").list("links")) {
            Segment link = Segment.read(grid, name);
            rules.refusal(links, link).ifPresent(BadInput::refuse);
            links.add(link);
        }
        return Set.copyOf(links);
    }

    @Override
    public String writeMove(Set<Segment> links, Segment link) {
        return link.name(grid);
    }

    @Override
    public Segment readMove(Set<Segment> links, String text) {
        return Segment.read(grid, text);
    }

    @Override
    public List<List<String>> picks(Set<Segment> links, Segment link) {
        return List.of(
                grid.names(List.of(link.one(), link.other())),
                grid.names(List.of(link.other(), link.one())),
                List.of(link.name(grid)));
    }

    @Override
    public Offer<Segment> offer(Set<Segment> links, List<String> picks) {
        return Offer.among(playable(links), link -> picks(links, link), picks);
    }

    private List<Segment> playable(Set<Segment> links) {
        return Segment.all(grid).stream()
                .filter(link -> rules.refusal(links, link).isEmpty())
                .toList();
    }

    @Override
    public boolean marksFirstPicks() {
        return false;
    }

    @Override
    public Picture picture(View<Set<Segment>, Segment> view) {
        Set<Segment> links = view.position();
        DotPaper paper = new DotPaper(grid, view.shows(DotPaper.COLOURS));
        Segment.all(grid).stream().filter(links::contains).forEach(paper::redLink);
        paper.dots(rules.taken(links), List.of());
        paper.offer(playable(links));
        return paper.sketch().note(Message.of("slither.pairs", links.size())).finish();
    }

    @Override
    public List<Overlay> overlays() {
        return List.of(DotPaper.COLOURS);
    }

    @Override
    public Optional<Message> remark(History<Set<Segment>, Segment> history) {
        Set<Segment> links = history.position();
        boolean jammed = rules.outcome(links).isEmpty() && rules.moves(links).isEmpty();
        return jammed ? Optional.of(Message.of("slither.pairs-jammed")) : Optional.empty();
    }

    @Override
    public Optional<Message> diagnosis(History<Set<Segment>, Segment> history) {
        Set<Segment> links = history.position();
        List<Segment> open = rules.moves(links);
        // An odd grid can spare one dot, so there it takes two lonely ones to spoil the pairing.
        List<Cell> lonely = grid.cells().stream()
                .filter(dot -> Stream.concat(links.stream(), open.stream()).noneMatch(link -> link.touches(dot)))
                .toList();
        return Optional.of(
                lonely.size() > grid.size().area() % 2
                        ? Message.of("slither.pairs-lonely", grid.names(lonely))
                        : Message.of("slither.pairs-uneven"));
    }
}
