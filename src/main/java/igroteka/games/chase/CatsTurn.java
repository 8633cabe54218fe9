package igroteka.games.chase;

import igroteka.engine.geometry.Cell;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * The cats' move while it is being picked. A cat is picked and then its square; the square alone will do if only one
 * waiting cat can go there, or if the cats are being placed.
 *
 * @param waiting the cats on the board that have not stepped yet
 * @param landed where the others have gone
 * @param held the waiting cat that was picked last
 */
record CatsTurn(ChaseRules rules, Chase chase, List<Cell> waiting, ChaseMove landed, Optional<Cell> held) {
    static CatsTurn begin(ChaseRules rules, Chase chase) {
        return new CatsTurn(rules, chase, chase.cats(), new ChaseMove(List.of()), Optional.empty());
    }

    /** The turn after some picks, or nothing if they lead nowhere. */
    Optional<CatsTurn> after(List<String> picks) {
        Optional<CatsTurn> turn = Optional.of(this);
        for (String pick : picks) {
            turn = turn.flatMap(
                    at -> rules.grid().find(pick).filter(at.next()::contains).map(at::pick));
        }
        return turn;
    }

    boolean complete() {
        return landed.squares().size() == rules.catsIn(chase);
    }

    /** The squares that can be picked now, the cats' own first. */
    List<Cell> next() {
        if (complete()) {
            return List.of();
        }
        if (chase.turn() == Turn.PLACING) {
            return rules.seats(chase.mouse()).stream()
                    .filter(seat -> !landed.squares().contains(seat))
                    .toList();
        }
        if (held.isPresent()) {
            return rules.grid().neighbours(held.get());
        }
        Stream<Cell> plain = waiting.stream()
                .flatMap(cat -> rules.grid().neighbours(cat).stream())
                .filter(square -> beside(square).size() == 1);
        return Stream.concat(waiting.stream(), plain).distinct().toList();
    }

    private List<Cell> beside(Cell square) {
        return rules.grid().neighbours(square).stream()
                .filter(waiting::contains)
                .toList();
    }

    private CatsTurn pick(Cell square) {
        if (held.isEmpty() && waiting.contains(square)) {
            return new CatsTurn(rules, chase, waiting, landed, Optional.of(square));
        }
        List<Cell> rest = new ArrayList<>(waiting);
        held.or(() -> beside(square).stream().findFirst()).ifPresent(rest::remove);
        return new CatsTurn(rules, chase, rest, landed.with(square), Optional.empty());
    }

    /** Every sequence of picks that ends the turn with the given move. */
    Stream<List<String>> waysTo(ChaseMove move) {
        if (chase.turn() == Turn.PLACING) {
            return orders(rules.grid().names(move.squares())).stream();
        }
        if (complete()) {
            return landed.equals(move) ? Stream.of(List.of()) : Stream.empty();
        }
        return next().stream().flatMap(square -> {
            CatsTurn then = pick(square);
            return then.leadsTo(move) ? then.waysTo(move).map(rest -> prefixed(square, rest)) : Stream.empty();
        });
    }

    private static List<List<String>> orders(List<String> seats) {
        if (seats.size() < 2) {
            return List.of(seats);
        }
        List<List<String>> orders = new ArrayList<>();
        for (List<String> rest : orders(seats.subList(1, seats.size()))) {
            for (int place = 0; place <= rest.size(); place++) {
                List<String> order = new ArrayList<>(rest);
                order.add(place, seats.get(0));
                orders.add(order);
            }
        }
        return orders;
    }

    private boolean leadsTo(ChaseMove move) {
        return landed.squares().stream()
                .allMatch(square -> Collections.frequency(landed.squares(), square)
                        <= Collections.frequency(move.squares(), square));
    }

    private List<String> prefixed(Cell square, List<String> rest) {
        return Stream.concat(Stream.of(rules.grid().name(square)), rest.stream())
                .toList();
    }

    /** Where all the cats are to be seen. */
    List<Cell> cats() {
        return Stream.concat(landed.squares().stream(), waiting.stream()).toList();
    }
}
