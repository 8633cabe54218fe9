package igroteka.games.chess;

import igroteka.engine.Counted;
import igroteka.engine.Outcome;
import igroteka.engine.solve.Aim;
import igroteka.engine.solve.Budget;
import igroteka.engine.solve.Prospect;
import igroteka.text.BadInput;
import igroteka.text.Message;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/** Orthodox chess, and Fischer's, on bit boards. */
class OrthodoxRules implements ChessRules<Bitboards>, Counted<Bitboards, Move> {
    private final VariantRules general;

    OrthodoxRules(Variant variant) {
        this.general = new VariantRules(variant);
    }

    @Override
    public VariantRules general() {
        return general;
    }

    @Override
    public Position describe(Bitboards position) {
        char[] men = new char[64];
        for (int square = 0; square < men.length; square++) {
            boolean own = ((position.own() >>> square) & 1) != 0;
            men[square] = Position.man(position.letter(square), own ? position.turn() : 1 - position.turn());
        }
        Position.Draft draft = new Position.Draft(men);
        List<Castling> rights = new ArrayList<>();
        for (int home = 0; home < 64 && position.castlers() != 0; home += 56) {
            int king = new String(men).indexOf(home == 0 ? 'K' : 'k');
            for (int rook = home + 7; rook >= home; rook--) {
                if (((position.castlers() >>> rook) & 1) != 0) {
                    general.variant().castling(king, rook).ifPresent(rights::add);
                }
            }
        }
        draft.castlings = List.copyOf(rights);
        if (position.passing() != 0) {
            int crossed = Long.numberOfTrailingZeros(position.passing());
            draft.passing = new Position.Passing(crossed + (position.white() ? -8 : 8), List.of(crossed));
        }
        draft.turn = position.turn();
        draft.clock = position.clock();
        draft.number = position.number();
        return draft.finish();
    }

    @Override
    public Bitboards adopt(Position position) {
        String strangers = position.men().replaceAll("(?i)[KQRBNP.]", "");
        if (!strangers.isEmpty()) {
            throw new BadInput("chess.not-orthodox", strangers.charAt(0));
        }
        if (!position.castlings().isEmpty() && position.men().matches(".*(K.*K|k.*k).*")) {
            throw new BadInput("chess.castling-kings");
        }
        return Bitboards.of(general.adopt(position));
    }

    @Override
    public Bitboards start() {
        return adopt(general.start());
    }

    @Override
    public int mover(Bitboards position) {
        return position.turn();
    }

    @Override
    public boolean inCheck(Bitboards position) {
        return position.exposed(true);
    }

    @Override
    public boolean stuck(Bitboards position) {
        return Generator.count(position) == 0;
    }

    @Override
    public Optional<Outcome> outcome(Bitboards position) {
        return stuck(position)
                ? Optional.of(ChessRules.mateOrStalemate(inCheck(position), position.turn()))
                : Optional.empty();
    }

    @Override
    public List<Move> moves(Bitboards position) {
        return Arrays.stream(Generator.list(position))
                .mapToObj(Bitboards::unpack)
                .toList();
    }

    @Override
    public List<Move> candidates(Bitboards position) {
        return Arrays.stream(Evaluation.greediestFirst(position))
                .mapToObj(Bitboards::unpack)
                .toList();
    }

    @Override
    public Optional<Message> refusal(Bitboards position, Move move) {
        return moves(position).contains(move)
                ? Optional.empty()
                : general.refusal(describe(position), move).or(() -> Optional.of(Message.of("chess.no-such-move")));
    }

    @Override
    public Bitboards play(Bitboards position, Move move) {
        return position.play(Bitboards.pack(move));
    }

    @Override
    public long paths(Bitboards position, int depth) {
        return Generator.perft(position, depth);
    }

    @Override
    public int evaluate(Bitboards position) {
        return Evaluation.settled(position);
    }

    @Override
    public Optional<Prospect<Move>> prospect(Bitboards position, Aim aim, int moves, Budget budget) {
        return Problems.prospect(position, aim, moves, budget);
    }
}
