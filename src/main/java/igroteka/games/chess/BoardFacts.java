package igroteka.games.chess;

import igroteka.engine.solve.Budget;
import igroteka.game.Evidence;
import igroteka.game.Fact;
import igroteka.game.Finding;
import igroteka.game.View;
import igroteka.text.Message;
import java.util.Arrays;
import java.util.BitSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/** What a chapter can state about the board under a position. */
record BoardFacts<P>(Chess<P> game) {
    private static final int MOST_MEN = 3;
    private static final int MOST_SHOWN = 400;

    List<Fact<P>> all() {
        return List.of(
                new Fact<>(
                        "cells",
                        (position, budget) -> Finding.of(
                                game.rules().describe(position).men().length(), Message.of("boards.method-cells"))),
                new Fact<>(
                        "farthest",
                        (position, budget) -> Finding.of(
                                farthest(game.rules().describe(position), budget),
                                Message.of("boards.method-farthest"))),
                new Fact<>(
                        "mating-positions",
                        (position, budget) -> mates(game.rules().describe(position), budget)));
    }

    /** The most moves that the mover's first man needs between two cells of the empty board that he can join. */
    private int farthest(Position position, Budget budget) {
        Reach reach = game.rules().general().reach();
        int farthest = 0;
        for (int first : position.cells(position.turn()).limit(1).toArray()) {
            for (int start = 0; start < position.men().length(); start++) {
                BitSet reached = new BitSet();
                reached.set(start);
                int moves = -1;
                for (int known = 0; known < reached.cardinality(); moves++) {
                    known = reached.cardinality();
                    budget.spend(known);
                    for (int cell : reached.stream().toArray()) {
                        reached.or(reach.destinations(with(blank(position), position.at(first), cell), cell));
                    }
                }
                farthest = Math.max(farthest, moves);
            }
        }
        return farthest;
    }

    /** Every way to set out the same men, three at most, in which Black is mated. */
    private Finding mates(Position position, Budget budget) {
        String men = position.men().replace(".", "");
        if (men.length() > MOST_MEN) {
            throw new Budget.Exhausted();
        }
        Set<Position> found = new LinkedHashSet<>();
        place(blank(position), men, found, budget);
        return Finding.of(
                found.size(),
                () -> new Evidence(
                        Message.of("boards.method-mates"),
                        List.of(new Evidence.Group(
                                Message.of("chess.black-mated"),
                                found.stream()
                                        .limit(MOST_SHOWN)
                                        .map(mate -> new Evidence.Sample(
                                                Message.literal(""),
                                                () -> game.picture(
                                                        View.of(game.rules().adopt(mate))),
                                                ""))
                                        .toList()))));
    }

    private void place(Position position, String men, Set<Position> found, Budget budget) {
        VariantRules rules = game.rules().general();
        budget.spend();
        if (!men.isEmpty()) {
            IntStream.range(0, position.men().length())
                    .filter(position::empty)
                    .forEach(cell -> place(with(position, men.charAt(0), cell), men.substring(1), found, budget));
        } else if (rules.inCheck(position) && rules.stuck(position) && !rules.exposed(position, Position.WHITE)) {
            found.add(position);
        }
    }

    private static Position blank(Position position) {
        Position.Draft draft = new Position.Draft(position.men().toCharArray());
        Arrays.fill(draft.men, Position.EMPTY);
        draft.turn = Position.BLACK;
        return draft.finish();
    }

    private static Position with(Position position, char man, int cell) {
        Position.Draft draft = position.draft();
        draft.men[cell] = man;
        return draft.finish();
    }
}
