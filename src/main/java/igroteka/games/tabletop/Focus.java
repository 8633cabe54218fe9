package igroteka.games.tabletop;

import igroteka.engine.Evaluated;
import igroteka.engine.Outcome;
import igroteka.engine.Rules;
import igroteka.engine.geometry.Cell;
import igroteka.engine.geometry.Grid;
import igroteka.engine.geometry.Offset;
import igroteka.game.Fields;
import igroteka.game.Game;
import igroteka.game.GridLayout;
import igroteka.game.Side;
import igroteka.game.View;
import igroteka.picture.Contour;
import igroteka.picture.Ink;
import igroteka.picture.Picture;
import igroteka.picture.Role;
import igroteka.picture.Shape;
import igroteka.picture.Sketch;
import igroteka.picture.Sprite;
import igroteka.text.BadInput;
import igroteka.text.Message;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

/** Sid Sackson's game of stacks, for two. A stack is written from the bottom up, with x for white and o for black. */
final class Focus implements Game<Focus.Towers, Focus.Move>, Evaluated<Focus.Towers, Focus.Move> {
    private static final int TALLEST = 5;
    private static final int PIECES = 18;
    private static final String MARKS = "xo";
    private static final String RESERVE = "reserve";
    private static final List<String> TURNS = List.of("white", "black");

    private final Grid grid = Grid.square(8);
    private final List<Cell> cells = grid.cells().stream().filter(this::present).toList();

    record Towers(List<String> stacks, List<Integer> reserves, int mover) {}

    /** As many pieces move as the cells are apart; a move from nowhere takes a piece from the reserve. */
    record Move(Optional<Cell> from, Cell to) {}

    private boolean present(Cell cell) {
        return grid.contains(cell)
                && Math.min(cell.column(), 7 - cell.column()) + Math.min(cell.row(), 7 - cell.row()) >= 2;
    }

    private String stack(Towers towers, Cell cell) {
        return towers.stacks.get(grid.index(cell));
    }

    private static boolean owns(int player, String stack) {
        return !stack.isEmpty() && stack.charAt(stack.length() - 1) == MARKS.charAt(player);
    }

    @Override
    public Rules<Towers, Move> rules() {
        return this;
    }

    @Override
    public Towers start() {
        return new Towers(
                grid.cells().stream()
                        .map(cell ->
                                grid.onEdge(cell) ? "" : ((cell.column() + 1) / 2 + cell.row()) % 2 == 1 ? "x" : "o")
                        .toList(),
                List.of(0, 0),
                0);
    }

    @Override
    public int players() {
        return 2;
    }

    @Override
    public int mover(Towers towers) {
        return towers.mover;
    }

    @Override
    public boolean repeats() {
        return true;
    }

    @Override
    public List<Side> sides() {
        return TabletopFamily.sides("white", "black");
    }

    @Override
    public Optional<Outcome> outcome(Towers towers) {
        return strength(towers, towers.mover) == 0
                ? TabletopFamily.win(1 - towers.mover, "tabletop.focus-covered")
                : Optional.empty();
    }

    private static int strength(Towers towers, int player) {
        int strength = 16 * towers.reserves.get(player);
        for (String stack : towers.stacks) {
            strength += owns(player, stack) ? 8 + stack.length() : 0;
        }
        return strength;
    }

    @Override
    public int evaluate(Towers towers) {
        return strength(towers, towers.mover) - strength(towers, 1 - towers.mover);
    }

    @Override
    public List<Move> moves(Towers towers) {
        List<Move> moves = new ArrayList<>();
        for (Cell from : cells) {
            String stack = stack(towers, from);
            for (int count = owns(towers.mover, stack) ? stack.length() : 0; count > 0; count--) {
                for (Offset way : Offset.STRAIGHT) {
                    Cell to = from.plus(new Offset(count * way.columns(), count * way.rows()));
                    if (present(to)) {
                        moves.add(new Move(Optional.of(from), to));
                    }
                }
            }
        }
        if (towers.reserves.get(towers.mover) > 0) {
            cells.forEach(to -> moves.add(new Move(Optional.empty(), to)));
        }
        return moves;
    }

    @Override
    public Optional<Message> refusal(Towers towers, Move move) {
        return moves(towers).contains(move)
                ? Optional.empty()
                : Optional.of(Message.of(move.from.isEmpty() ? "tabletop.focus-no-reserve" : "tabletop.focus-step"));
    }

    @Override
    public Towers play(Towers towers, Move move) {
        List<String> stacks = new ArrayList<>(towers.stacks);
        int reserve = towers.reserves.get(towers.mover);
        String own = MARKS.substring(towers.mover, towers.mover + 1);
        String carried = own;
        if (move.from.isPresent()) {
            Cell from = move.from.get();
            String source = stack(towers, from);
            int left =
                    source.length() - Math.abs(from.column() - move.to.column()) - Math.abs(from.row() - move.to.row());
            carried = source.substring(left);
            stacks.set(grid.index(from), source.substring(0, left));
        } else {
            reserve--;
        }
        String pile = stack(towers, move.to) + carried;
        int excess = Math.max(0, pile.length() - TALLEST);
        stacks.set(grid.index(move.to), pile.substring(excess));
        List<Integer> reserves = new ArrayList<>(towers.reserves);
        reserves.set(
                towers.mover,
                reserve + excess - pile.substring(0, excess).replace(own, "").length());
        return new Towers(List.copyOf(stacks), List.copyOf(reserves), 1 - towers.mover);
    }

    @Override
    public String writePosition(Towers towers) {
        return Fields.write(
                        "stacks",
                        cells.stream()
                                .filter(cell -> !stack(towers, cell).isEmpty())
                                .map(cell -> grid.name(cell) + stack(towers, cell))
                                .toList())
                + " white=" + towers.reserves.get(0) + " black=" + towers.reserves.get(1) + " turn="
                + TURNS.get(towers.mover);
    }

    @Override
    public Towers readPosition(String text) {
        Fields fields = Fields.parse(text, "stacks", "white", "black", "turn");
        List<String> stacks = new ArrayList<>(Collections.nCopies(grid.cells().size(), ""));
        for (String item : fields.list("stacks")) {
            if (!item.matches("[a-h][1-8][xo]{1,5}")
                    || !stacks.set(grid.index(cell(item.substring(0, 2))), item.substring(2))
                            .isEmpty()) {
                throw new BadInput("tabletop.focus-stack", item);
            }
        }
        return new Towers(
                List.copyOf(stacks),
                TURNS.stream()
                        .map(side -> fields.has(side) ? fields.number(side, 0, PIECES) : 0)
                        .toList(),
                fields.oneOf("turn", TURNS));
    }

    private Cell cell(String name) {
        return grid.find(name)
                .filter(this::present)
                .orElseThrow(() -> BadInput.unknown("engine.no-cell", name, grid.names(cells)));
    }

    @Override
    public String writeMove(Towers towers, Move move) {
        return move.from.map(from -> grid.name(from) + "-").orElse("") + grid.name(move.to);
    }

    @Override
    public Move readMove(Towers towers, String text) {
        String[] names = text.split("-", 2);
        return new Move(
                names.length == 1 || names[0].equals(RESERVE) ? Optional.empty() : Optional.of(cell(names[0])),
                cell(names[names.length - 1]));
    }

    @Override
    public List<List<String>> picks(Towers towers, Move move) {
        return List.of(List.of(move.from.map(grid::name).orElse(RESERVE), grid.name(move.to)));
    }

    @Override
    public List<Message> explanation() {
        return List.of(
                Message.of("tabletop.focus-step"),
                Message.of("tabletop.focus-rules"),
                Message.of("tabletop.focus-controls"));
    }

    @Override
    public Picture picture(View<Towers, Move> view) {
        Towers towers = view.position();
        GridLayout layout = new GridLayout(grid);
        Sketch sketch = layout.sketch();
        for (Cell cell : cells) {
            String stack = stack(towers, cell);
            Optional<Message> contents = stack.isEmpty()
                    ? Optional.empty()
                    : Optional.of(Message.of(
                            "tabletop.focus-tower",
                            stack.length(),
                            sides().get(owns(0, stack) ? 0 : 1).label()));
            sketch.draw(layout.square(cell), Ink.fill(Role.WOOD).edged(Role.WOOD_LINE, 0.03))
                    .target(grid.name(cell), layout.square(cell), GridLayout.spoken(grid.name(cell), contents));
            if (!stack.isEmpty()) {
                layout.piece(sketch, tower(stack), cell);
            }
        }
        return sketch.choice(RESERVE, Message.of("tabletop.focus-from-reserve"))
                .note(Message.of("tabletop.focus-reserves", towers.reserves.get(0), towers.reserves.get(1)))
                .finish();
    }

    /** A stack seen from the side and a little above, so that every piece in it shows. */
    private static Sprite tower(String stack) {
        List<Shape> shapes = new ArrayList<>();
        for (int level = 0; level < stack.length(); level++) {
            boolean white = stack.charAt(level) == MARKS.charAt(0);
            Ink ink = Ink.fill(white ? Role.WHITE_PIECE : Role.BLACK_PIECE).edged(Role.GREY, 0.02);
            double drop = 0.065 * (stack.length() - 2) - 0.13 * level;
            for (String outline : List.of(
                    "M-.38 0 L.38 0 L.38 .13 C.38 .32 -.38 .32 -.38 .13 Z",
                    "M-.38 0 C-.38 -.19 .38 -.19 .38 0 C.38 .19 -.38 .19 -.38 0 Z")) {
                shapes.add(new Shape(Contour.parse(outline).map(point -> point.plus(0, drop)), ink));
            }
        }
        return new Sprite("tower-" + stack, shapes);
    }
}
