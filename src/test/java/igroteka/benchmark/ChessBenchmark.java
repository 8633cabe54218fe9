package igroteka.benchmark;

import igroteka.catalogue.Catalogue;
import igroteka.engine.History;
import igroteka.engine.Listed;
import igroteka.engine.Perft;
import igroteka.engine.goal.Goal;
import igroteka.engine.goal.Judge;
import igroteka.engine.goal.Task;
import igroteka.engine.opponent.Level;
import igroteka.engine.opponent.Opponent;
import igroteka.game.Game;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;

/** Perft beside Stockfish's on one thread, the verdict on a problem, and the opponent's reply. */
final class ChessBenchmark {
    private static final List<Path> STOCKFISH = List.of(Path.of("/usr/games/stockfish"), Path.of("/usr/bin/stockfish"));
    private static final String START = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1";
    private static final String KIWIPETE = "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1";

    private ChessBenchmark() {}

    static Stream<Figure> figures() {
        Game<?, ?> chess = Catalogue.find("chess").create(Map.of());
        paths(chess, KIWIPETE, 4);
        List<Figure> figures = new ArrayList<>(perft(chess, "the start", START, 6));
        figures.addAll(perft(chess, "Kiwipete", KIWIPETE, 5));
        figures.add(verdict(chess));
        Stream.of("chess", "capablanca", "antichess")
                .forEach(name -> figures.add(reply(name, Catalogue.find(name).create(Map.of()))));
        return figures.stream();
    }

    private static <P, M> long paths(Game<P, M> game, String fen, int depth) {
        return Perft.count((Listed<P, M>) game.rules(), game.readPosition(fen), depth);
    }

    private static List<Figure> perft(Game<?, ?> chess, String name, String fen, int depth) {
        long paths = paths(chess, fen, depth);
        String what = "perft " + depth + " from " + name;
        List<Figure> figures = new ArrayList<>();
        figures.add(
                new Figure("chess: " + what, paths / Figure.millis(() -> paths(chess, fen, depth)) / 1000, "M/s", ""));
        STOCKFISH.stream()
                .filter(Files::isExecutable)
                .findFirst()
                .ifPresent(program -> figures.add(new Figure(
                        "Stockfish: " + what, paths / stockfish(program, fen, depth, paths) / 1000, "M/s", "")));
        return figures;
    }

    /** Milliseconds for the count alone, after the program has started. */
    private static double stockfish(Path program, String fen, int depth, long paths) {
        try {
            Process process = new ProcessBuilder(program.toString()).start();
            try (BufferedReader out = process.inputReader(StandardCharsets.UTF_8);
                    PrintWriter in = new PrintWriter(process.outputWriter(StandardCharsets.UTF_8), true)) {
                in.println("position fen " + fen + "\nisready");
                await(out, "readyok");
                return Figure.millis(() -> {
                    in.println("go perft " + depth);
                    if (!await(out, "Nodes searched").endsWith(" " + paths)) {
                        throw new IllegalStateException("Stockfish counts otherwise");
                    }
                });
            } finally {
                process.destroy();
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static String await(BufferedReader out, String start) {
        return out.lines().filter(line -> line.startsWith(start)).findFirst().orElseThrow();
    }

    private static <P, M> Figure verdict(Game<P, M> game) {
        History<P, M> start = History.from(game.readPosition(KIWIPETE));
        Judge<P, M> judge =
                new Judge<>(new Task<>(game.rules(), start, Goal.parse("mate 3"), 0, List.of()), Judge.READER_NODES);
        M move = game.readMove(start.position(), "Qxf6");
        return new Figure(
                "chess: a false try at mate in 3 on a full board, with its defence",
                Figure.millis(
                        () -> judge.defence(judge.rule(start, move).after()).orElseThrow()),
                "ms",
                "under 1000");
    }

    private static <P, M> Figure reply(String name, Game<P, M> game) {
        Opponent<P, M> opponent = new Opponent<>(game.rules(), new Random(1));
        P position = game.rules().start();
        double slowest = 0;
        for (int ply = 0; ply < 4; ply++) {
            long begun = System.nanoTime();
            position = game.rules().play(position, opponent.move(position, Level.HARD));
            slowest = Math.max(slowest, (System.nanoTime() - begun) / 1e6);
        }
        return new Figure(name + ": the slowest of four replies at the hard level", slowest, "ms", "under 1000");
    }
}
