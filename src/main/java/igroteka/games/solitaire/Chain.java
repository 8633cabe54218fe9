package igroteka.games.solitaire;

import igroteka.text.BadInput;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** One or more jumps of one peg, written {@code g3-g5-e5}. */
record Chain(List<Leap> jumps) {
    static Chain of(Leap jump) {
        return new Chain(List.of(jump));
    }

    static Chain read(String text) {
        List<Integer> holes = Stream.of(text.split("-", -1)).map(Cross::hole).toList();
        if (holes.size() < 2) {
            throw new BadInput("solitaire.move-shape", text);
        }
        return new Chain(IntStream.range(1, holes.size())
                .mapToObj(i -> new Leap(holes.get(i - 1), holes.get(i)))
                .toList());
    }

    @Override
    public String toString() {
        return Cross.name(jumps.get(0).from())
                + jumps.stream().map(jump -> "-" + Cross.name(jump.to())).collect(Collectors.joining());
    }
}
