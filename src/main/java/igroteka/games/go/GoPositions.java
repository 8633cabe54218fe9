package igroteka.games.go;

import igroteka.engine.geometry.Bits;
import igroteka.game.Fields;
import igroteka.text.BadInput;
import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.stream.IntStream;

/** Positions as text: {@code black=c3 white=d4 turn=black}, and further fields only where they say something. */
record GoPositions(Lattice lattice) {
    static final List<String> COLOURS = List.of("black", "white");

    private static final int MOST_PRISONERS = 100_000;

    String write(Stones stones) {
        StringJoiner text = new StringJoiner(" ")
                .add(Fields.write("black", lattice.names(stones.black())))
                .add(Fields.write("white", lattice.names(stones.white())))
                .add("turn=" + COLOURS.get(stones.turn()));
        if (stones.ko() != Stones.NOWHERE) {
            text.add("ko=" + lattice.name(stones.ko()));
        }
        if (stones.passes() > 0) {
            text.add("passes=" + stones.passes());
        }
        if (!stones.prisoners().equals(Stones.Prisoners.NONE)) {
            text.add("black-took=" + stones.prisoners().byBlack())
                    .add("white-took=" + stones.prisoners().byWhite());
        }
        if (!stones.dead().isEmpty()) {
            text.add(Fields.write("dead", lattice.names(stones.dead())));
        }
        stones.problem()
                .ifPresent(problem -> text.add("target=" + lattice.name(problem.target()))
                        .add(Fields.write("region", lattice.names(problem.region())))
                        .add("defender=" + COLOURS.get(problem.defender())));
        return text.toString();
    }

    Stones read(String text) {
        Fields fields = Fields.parse(
                text,
                "black",
                "white",
                "turn",
                "ko",
                "passes",
                "black-took",
                "white-took",
                "dead",
                "target",
                "region",
                "defender");
        Stones stones = new Stones(
                points(fields, "black"),
                points(fields, "white"),
                fields.has("turn") ? fields.oneOf("turn", COLOURS) : Stones.BLACK,
                fields.has("ko") ? point(fields, "ko") : Stones.NOWHERE,
                number(fields, "passes", Stones.PASSES_TO_END),
                new Stones.Prisoners(
                        number(fields, "black-took", MOST_PRISONERS), number(fields, "white-took", MOST_PRISONERS)),
                points(fields, "dead"),
                problem(fields));
        refuse("go.taken", stones.black().and(stones.white()));
        refuse("go.taken", points(fields, "ko").minus(lattice.empty(stones)));
        refuse("go.bad-dead", stones.counting() ? stones.dead().and(lattice.empty(stones)) : stones.dead());
        lattice.chains(stones).stream()
                .filter(chain -> lattice.liberties(stones, chain).isEmpty())
                .forEach(chain -> refuse("go.breathless", chain));
        return stones;
    }

    /** The defender is the target's owner, and has to be named only once the target has been taken. */
    private Optional<Problem> problem(Fields fields) {
        if (!fields.has("target") && !fields.has("region")) {
            return Optional.empty();
        }
        if (!fields.has("target") || !fields.has("region") || fields.has("passes")) {
            throw new BadInput("go.bad-problem");
        }
        int target = point(fields, "target");
        int defender = fields.has("defender")
                ? fields.oneOf("defender", COLOURS)
                : IntStream.range(0, 2)
                        .filter(colour -> points(fields, COLOURS.get(colour)).has(target))
                        .findFirst()
                        .orElseThrow(() -> new BadInput("go.bad-problem"));
        return Optional.of(new Problem(target, defender, points(fields, "region")));
    }

    private void refuse(String key, Bits points) {
        if (!points.isEmpty()) {
            throw new BadInput(key, lattice.name(points.next(0)));
        }
    }

    private Bits points(Fields fields, String name) {
        return lattice.grid().bits(fields.cells(name, lattice.grid()));
    }

    private int point(Fields fields, String name) {
        return lattice.grid().index(lattice.grid().cell(fields.text(name)));
    }

    private static int number(Fields fields, String name, int most) {
        return fields.has(name) ? fields.number(name, 0, most) : 0;
    }
}
