package igroteka.games.seabattle;

import igroteka.text.Message;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** A ship put on the board, moved, turned or taken back: {@code а1-в1}, {@code а1-в1>а1-а3}, {@code а1-в1>off}. */
record Shift(Optional<Ship> from, Optional<Ship> to) implements Order {
    private static final String OFF = "off";

    static Shift put(Ship ship) {
        return new Shift(Optional.empty(), Optional.of(ship));
    }

    static Shift read(Sea sea, String text) {
        String[] parts = text.split(">", 2);
        return parts.length == 1
                ? put(sea.ship(text))
                : new Shift(
                        Optional.of(sea.ship(parts[0])),
                        Optional.of(parts[1]).filter(name -> !name.equals(OFF)).map(sea::ship));
    }

    /** Ships in a fixed order, so that equal layouts are equal lists. */
    static List<Ship> inOrder(List<Ship> ships) {
        return ships.stream()
                .sorted(Comparator.comparingInt(ship -> ship.squares().next(0)))
                .toList();
    }

    String write(Sea sea) {
        return from.map(ship -> sea.name(ship) + ">").orElse("")
                + to.map(sea::name).orElse(OFF);
    }

    Optional<Message> refusal(Theatre theatre, List<Ship> ships) {
        return from.filter(ship -> !ships.contains(ship))
                .map(ship -> Message.of("seaduel.no-ship", theatre.sea().name(ship)))
                .or(() -> to.flatMap(ship -> theatre.refusal(others(ships).toList(), ship)));
    }

    List<Ship> applied(List<Ship> ships) {
        return inOrder(Stream.concat(others(ships), to.stream()).toList());
    }

    private Stream<Ship> others(List<Ship> ships) {
        return ships.stream().filter(ship -> !from.equals(Optional.of(ship)));
    }
}
