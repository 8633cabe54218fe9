package igroteka.games.draughts;

import igroteka.engine.Outcome;
import igroteka.engine.solve.Budget;
import igroteka.engine.solve.Value;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/**
 * Retrograde tables for the 32 squares: every ending of up to three pieces, and three kings against one. A table
 * holds one set of pieces at a byte a position, and is made when it is first needed.
 */
final class Endgames {
    private static final int SQUARES = 32;
    private static final int SQUARE_BITS = 5;
    private static final int KIND_BITS = 3;
    private static final int ALWAYS_COVERED = 3;

    /** Tables outlive the question that asked for them, so making one costs a budget next to nothing. */
    private static final int POSITIONS_PER_NODE = 32;

    /** An entry is a draw, or the plies to the end plus one: positive if the mover wins. */
    private static final byte DRAW = 0;

    private static final Map<Set<Switch>, Endgames> SHARED = new ConcurrentHashMap<>();

    private final DraughtsRules rules;
    private final Map<Integer, Table> tables = new ConcurrentHashMap<>();

    private Endgames(DraughtsRules rules) {
        this.rules = rules;
    }

    /** The tables of Russian draughts and of its giveaway; the other variants have none. */
    static Optional<Endgames> of(DraughtsRules rules) {
        Variant variant = rules.variant();
        return variant.squares().count() == SQUARES && Set.of(Switch.GIVEAWAY).containsAll(variant.switches())
                ? Optional.of(SHARED.computeIfAbsent(variant.switches(), switches -> new Endgames(rules)))
                : Optional.empty();
    }

    /** Whether a position is in the tables that are cheap enough to make in the middle of a search. */
    static boolean small(Position position) {
        return position.count(0) + position.count(1) <= ALWAYS_COVERED;
    }

    static boolean threeKingsAgainstOne(Position position) {
        return position.count(0) * position.count(1) == 3
                && position.occupied().allMatch(square -> Position.isKing(position.at(square)));
    }

    /** The value for the mover. */
    Value value(Position position, Budget budget) {
        int entry = entry(position, budget);
        return entry == DRAW ? Value.of(0) : Value.of(Integer.signum(entry), Math.abs(entry) - 1);
    }

    private int entry(Position position, Budget budget) {
        Optional<Outcome> outcome = rules.outcome(position);
        if (outcome.isPresent()) {
            return outcome.get().lead(position.mover());
        }
        Address address = Address.of(position);
        return tables.computeIfAbsent(address.material(), Table::new).entries(budget)[address.index()];
    }

    /** Which table a position is in, and where: the kinds of its pieces in order, and their squares. The board is turned round if Black has more. */
    private record Address(int material, int index) {
        static Address of(Position position) {
            int[] pieces = new int[ALWAYS_COVERED + 1];
            int count = 0;
            int turned = position.count(1) > position.count(0) ? 1 : 0;
            for (int square = 0; square < SQUARES; square++) {
                byte piece = position.at(turned == 0 ? square : SQUARES - 1 - square);
                if (piece != Position.EMPTY) {
                    int kind = Position.piece(Position.colourOf(piece) ^ turned, Position.isKing(piece));
                    pieces[count++] = kind * SQUARES + square;
                }
            }
            Arrays.sort(pieces, 0, count);
            int material = 0;
            int index = 0;
            for (int i = 0; i < count; i++) {
                material = material << KIND_BITS | pieces[i] / SQUARES;
                index = index << SQUARE_BITS | pieces[i] % SQUARES;
            }
            return new Address(material, 2 * index + (position.mover() ^ turned));
        }
    }

    /** One set of pieces. Work that a budget cuts short is taken up again by the next question. */
    private final class Table {
        /** Marks a move that leaves this table; the entry that it leads to is added. */
        private static final int EXIT = -1000;

        private final int material;
        private final int pieces;
        private final byte[] entries;

        /** For each undecided position: its index, then where each of its moves leads. */
        private List<int[]> open = new ArrayList<>();

        private int listed;
        private int longestExit;

        Table(int material) {
            this.material = material;
            this.pieces = (Integer.SIZE - Integer.numberOfLeadingZeros(material) + KIND_BITS - 1) / KIND_BITS;
            this.entries = new byte[2 << (SQUARE_BITS * pieces)];
        }

        synchronized byte[] entries(Budget budget) {
            if (listed < entries.length) {
                for (; listed < entries.length; listed++) {
                    position(listed).ifPresent(position -> list(position, budget));
                }
                workBack();
            }
            return entries;
        }

        /** The position at an index, unless pieces share a square, like ones are out of order or a man is past due. */
        private Optional<Position> position(int index) {
            byte[] board = new byte[SQUARES];
            int previous = Integer.MAX_VALUE;
            for (int i = 0; i < pieces; i++) {
                int piece = material >> (KIND_BITS * i) & ((1 << KIND_BITS) - 1);
                int square = index >> (1 + SQUARE_BITS * i) & (SQUARES - 1);
                if (board[square] != Position.EMPTY
                        || piece * SQUARES + square > previous
                        || !Position.isKing(piece)
                                && rules.variant().squares().ranksToGo(square, Position.colourOf(piece)) == 0) {
                    return Optional.empty();
                }
                board[square] = (byte) piece;
                previous = piece * SQUARES + square;
            }
            return Optional.of(new Position(board, index & 1, Map.of()));
        }

        private void list(Position position, Budget budget) {
            budget.spend(open.size() % POSITIONS_PER_NODE == 0 ? 1 : 0);
            List<Move> moves = rules.moves(position);
            if (moves.isEmpty()) {
                entries[listed] = (byte) entry(position, budget);
                return;
            }
            int[] links = new int[moves.size() + 1];
            links[0] = listed;
            for (int i = 1; i < links.length; i++) {
                Move move = moves.get(i - 1);
                Position next = rules.play(position, move);
                if (move.captures() || move.crowns()) {
                    int entry = entry(next, budget);
                    longestExit = Math.max(longestExit, Math.abs(entry));
                    links[i] = EXIT + entry;
                } else {
                    links[i] = Address.of(next).index();
                }
            }
            open.add(links);
        }

        private void workBack() {
            boolean changed = true;
            for (int length = 1; changed || length <= longestExit; length++) {
                int known = length;
                changed = open.removeIf(links -> decide(links, known));
            }
            open = List.of();
        }

        /** Settles a position by the entries of at most the given length, if they are enough. */
        private boolean decide(int[] links, int known) {
            boolean lost = true;
            for (int i = 1; i < links.length; i++) {
                int entry = links[i] < 0 ? links[i] - EXIT : entries[links[i]];
                if (entry == -known) {
                    entries[links[0]] = (byte) (known + 1);
                    return true;
                }
                lost &= entry > 0 && entry <= known;
            }
            if (lost) {
                entries[links[0]] = (byte) -(known + 1);
            }
            return lost;
        }
    }
}
