package igroteka.games.seabattle;

import igroteka.text.BadInput;
import igroteka.text.Names;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A kind of ship, troop or aircraft.
 *
 * @param name what an author writes in a fleet: a length, or the letter that the shape looks like
 */
record Unit(String name, Polyomino shape, Ground ground) {
    private static final List<Unit> BENT = List.of(
            new Unit("o", Polyomino.parse("xx/xx"), Ground.LAND),
            new Unit("s", Polyomino.parse("xx./.xx"), Ground.LAND),
            new Unit("t", Polyomino.parse("xxx/.x."), Ground.LAND),
            new Unit("l", Polyomino.parse("xxx/x.."), Ground.LAND),
            new Unit("v", Polyomino.parse("xx/x."), Ground.ANY));
    private static final int LONGEST = 5;

    /** Where it may stand on a board that has a coast. */
    enum Ground {
        SEA,
        LAND,
        ANY
    }

    static Unit parse(String name) {
        List<Unit> known = Stream.concat(
                        IntStream.rangeClosed(1, LONGEST)
                                .mapToObj(length ->
                                        new Unit(String.valueOf(length), Polyomino.straight(length), Ground.SEA)),
                        BENT.stream())
                .toList();
        return known.stream()
                .filter(unit -> unit.name.equals(Names.fold(name.strip())))
                .findFirst()
                .orElseThrow(() -> BadInput.unknown(
                        "seaduel.no-unit", name, known.stream().map(Unit::name).toList()));
    }

    int squares() {
        return shape.cells().size();
    }
}
