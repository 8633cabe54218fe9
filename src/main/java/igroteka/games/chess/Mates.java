package igroteka.games.chess;

import igroteka.engine.solve.Budget;
import igroteka.game.Composer;
import igroteka.text.Message;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;

/** Proposes mates in one to three moves: a few men are thrown round the black king until exactly one key works. */
record Mates(OrthodoxRules rules) implements Composer {
    private static final List<Integer> MOVES = List.of(1, 1, 2, 2, 3);
    private static final List<String> ARMIES = List.of(
            "QR RR QB RN QN",
            "RBNrp QNbpp RRBnp QBPrn",
            "QR RR QN QB RBp",
            "RBNp QNrp RRbp QBnp RNNp",
            "RBN RRp QNp QBp RNPp");
    private static final int ATTEMPTS = 3000;
    private static final int SPREAD = 4;

    @Override
    public Draft propose(Random random, int level) {
        int moves = MOVES.get(level - 1);
        List<String> armies = List.of(ARMIES.get(level - 1).split(" "));
        Position position = scatter(armies.get(0), random);
        for (int attempt = 0; attempt < ATTEMPTS && !sound(Bitboards.of(position), moves); attempt++) {
            position = scatter(armies.get(random.nextInt(armies.size())), random);
        }
        return new Draft(
                Map.of(),
                new Fen(rules.general().variant()).write(position),
                "mate " + moves,
                Message.of("chess.task-mate", moves));
    }

    private static Position scatter(String army, Random random) {
        Position.Draft draft = new Position.Draft(".".repeat(64).toCharArray());
        int along = random.nextInt(8);
        int king = List.of(56 + along, 8 * along, 8 * along + 7).get(random.nextInt(3));
        draft.men[king] = 'k';
        for (char man : ("K" + army).toCharArray()) {
            int[] free = IntStream.range(0, 64)
                    .filter(cell -> draft.men[cell] == Position.EMPTY
                            && Math.max(Math.abs(cell % 8 - king % 8), Math.abs(cell / 8 - king / 8)) <= SPREAD
                            && (Character.toUpperCase(man) != 'P' || (cell >= 8 && cell < 56)))
                    .toArray();
            draft.men[free[random.nextInt(free.length)]] = man;
        }
        return draft.finish();
    }

    private static boolean sound(Bitboards position, int moves) {
        if (position.exposed(true) || position.exposed(false)) {
            return false;
        }
        MateSearch search =
                new MateSearch(MateSearch.End.MATE, false, MateSearch.Width.FULL, Budget.nodes(Long.MAX_VALUE));
        return !search.within(position, true, moves - 1).reachable()
                && Arrays.stream(Generator.list(position))
                                .filter(move -> search.within(position.play(move), false, moves - 1)
                                        .reachable())
                                .limit(2)
                                .count()
                        == 1;
    }
}
