package igroteka.games.chess;

import java.util.Arrays;

/**
 * The legal moves of an orthodox position. Checks and pins narrow each man's set of squares, so no move has to be
 * tried and taken back. A generator that only counts adds up the sizes of those sets. It belongs to one thread.
 */
final class Generator {
    private static final long END_RANKS = 0xFF000000000000FFL;

    private final boolean listing;
    private int[] moves;
    private int size;

    private Generator(boolean listing) {
        this.listing = listing;
        this.moves = new int[listing ? 48 : 0];
    }

    /** The packed moves. */
    static int[] list(Bitboards position) {
        Generator generator = new Generator(true);
        generator.generate(position);
        return Arrays.copyOf(generator.moves, generator.size);
    }

    static int count(Bitboards position) {
        return new Generator(false).generate(position);
    }

    static long perft(Bitboards position, int depth) {
        return depth == 0 ? 1 : new Generator(false).paths(position, depth);
    }

    private long paths(Bitboards position, int depth) {
        if (depth == 1) {
            return generate(position);
        }
        long paths = 0;
        for (int move : list(position)) {
            paths += paths(position.play(move), depth - 1);
        }
        return paths;
    }

    private int generate(Bitboards p) {
        size = 0;
        long own = p.own();
        long occupied = p.occupied();
        long enemy = occupied & ~own;
        long open = ~own & ~p.kings();
        if (Long.bitCount(p.kings() & own) != 1) {
            return byTrial(p, open);
        }
        int king = Long.numberOfTrailingZeros(p.kings() & own);
        long checkers = enemy
                & ((Attacks.knight(king) & p.knights())
                        | (Attacks.king(king) & p.kings())
                        | (Attacks.pawns(1L << king, p.white()) & p.pawns()));
        long answers = checkers;
        long pinned = 0;
        long snipers =
                enemy & ((Attacks.bishop(king, enemy) & p.diagonal()) | (Attacks.rook(king, enemy) & p.straight()));
        for (long rest = snipers; rest != 0; rest &= rest - 1) {
            long line = Attacks.between(king, Long.numberOfTrailingZeros(rest));
            if ((line & own) == 0) {
                checkers |= Long.lowestOneBit(rest);
                answers |= line | Long.lowestOneBit(rest);
            } else if (Long.bitCount(line & own) == 1) {
                pinned |= line & own;
            }
        }
        if (Long.bitCount(checkers) < 2) {
            men(p, own & ~pinned, checkers == 0 ? open : open & answers, occupied);
        }
        for (long rest = checkers == 0 && pinned != 0 ? snipers : 0; rest != 0; rest &= rest - 1) {
            long line = Attacks.between(king, Long.numberOfTrailingZeros(rest));
            men(p, line & pinned, (line | Long.lowestOneBit(rest)) & open, occupied);
        }
        enPassant(p);
        long steps = Attacks.king(king) & open;
        if (steps != 0 || (p.castlers() & own) != 0) {
            long danger = danger(p, enemy, occupied ^ (1L << king));
            add(king, steps & ~danger);
            castlings(p, king, occupied, danger);
        }
        return size;
    }

    private static long danger(Bitboards p, long enemy, long occupied) {
        long danger = Attacks.pawns(p.pawns() & enemy, !p.white());
        for (long rest = p.knights() & enemy; rest != 0; rest &= rest - 1) {
            danger |= Attacks.knight(Long.numberOfTrailingZeros(rest));
        }
        for (long rest = p.diagonal() & enemy; rest != 0; rest &= rest - 1) {
            danger |= Attacks.bishop(Long.numberOfTrailingZeros(rest), occupied);
        }
        for (long rest = p.straight() & enemy; rest != 0; rest &= rest - 1) {
            danger |= Attacks.rook(Long.numberOfTrailingZeros(rest), occupied);
        }
        for (long rest = p.kings() & enemy; rest != 0; rest &= rest - 1) {
            danger |= Attacks.king(Long.numberOfTrailingZeros(rest));
        }
        return danger;
    }

    /** With no king or several, every move is simply tried. */
    private int byTrial(Bitboards p, long open) {
        Generator all = new Generator(true);
        all.men(p, p.own(), open, p.occupied());
        all.enPassant(p);
        for (long rest = p.kings() & p.own(); rest != 0; rest &= rest - 1) {
            int king = Long.numberOfTrailingZeros(rest);
            all.add(king, Attacks.king(king) & open);
        }
        for (int i = 0; i < all.size; i++) {
            if (!p.play(all.moves[i]).exposed(false)) {
                push(all.moves[i]);
            }
        }
        return size;
    }

    private void men(Bitboards p, long men, long allowed, long occupied) {
        for (long rest = p.knights() & men; rest != 0; rest &= rest - 1) {
            int from = Long.numberOfTrailingZeros(rest);
            add(from, Attacks.knight(from) & allowed);
        }
        for (long rest = p.diagonal() & men; rest != 0; rest &= rest - 1) {
            int from = Long.numberOfTrailingZeros(rest);
            add(from, Attacks.bishop(from, occupied) & allowed);
        }
        for (long rest = p.straight() & men; rest != 0; rest &= rest - 1) {
            int from = Long.numberOfTrailingZeros(rest);
            add(from, Attacks.rook(from, occupied) & allowed);
        }
        long pawns = p.pawns() & men;
        int up = p.white() ? 8 : -8;
        long ahead = p.white() ? pawns << 8 : pawns >>> 8;
        long single = ahead & ~occupied;
        long twice = p.white() ? (single & 0xFF0000L) << 8 : (single & 0xFF0000000000L) >>> 8;
        addPawns(((ahead & ~Attacks.FILE_A) >>> 1) & occupied & allowed, up - 1);
        addPawns(((ahead & ~Attacks.FILE_H) << 1) & occupied & allowed, up + 1);
        addPawns(single & allowed, up);
        addPawns(twice & ~occupied & allowed, 2 * up);
    }

    private void enPassant(Bitboards p) {
        for (long rest = p.passing() == 0 ? 0 : p.passers(); rest != 0; rest &= rest - 1) {
            add(Long.numberOfTrailingZeros(rest), p.passing());
        }
    }

    private void castlings(Bitboards p, int king, long occupied, long danger) {
        for (long rest = p.castlers() & p.own(); rest != 0; rest &= rest - 1) {
            int rook = Long.numberOfTrailingZeros(rest);
            long walk = span(king, (king & 56) + (rook > king ? 6 : 2));
            long needed = walk | span(rook, (king & 56) + (rook > king ? 5 : 3));
            int move = king | (rook << 6) | Bitboards.CASTLING;
            // In Fischer's chess the rook may itself have been shielding the king's new square.
            if ((needed & occupied & ~(1L << king) & ~(1L << rook)) == 0
                    && (walk & danger) == 0
                    && ((rook & 7) != 1 || !p.play(move).exposed(false))) {
                push(move);
            }
        }
    }

    private static long span(int one, int other) {
        return (2L << Math.max(one, other)) - (1L << Math.min(one, other));
    }

    private void add(int from, long targets) {
        if (!listing) {
            size += Long.bitCount(targets);
            return;
        }
        for (long rest = targets; rest != 0; rest &= rest - 1) {
            push(from | (Long.numberOfTrailingZeros(rest) << 6));
        }
    }

    private void addPawns(long targets, int step) {
        if (!listing) {
            size += Long.bitCount(targets) + 3 * Long.bitCount(targets & END_RANKS);
            return;
        }
        for (long rest = targets; rest != 0; rest &= rest - 1) {
            int to = Long.numberOfTrailingZeros(rest);
            boolean promotes = ((END_RANKS >>> to) & 1) != 0;
            for (int piece = promotes ? 1 : 0; piece <= (promotes ? 4 : 0); piece++) {
                push((to - step) | (to << 6) | (piece << 12));
            }
        }
    }

    private void push(int move) {
        if (listing) {
            if (size == moves.length) {
                moves = Arrays.copyOf(moves, 2 * size);
            }
            moves[size] = move;
        }
        size++;
    }
}
