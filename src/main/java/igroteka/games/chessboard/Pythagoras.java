package igroteka.games.chessboard;

import igroteka.engine.geometry.Bits;
import igroteka.engine.geometry.Grid;
import igroteka.game.GridLayout;
import igroteka.game.Overlay;
import igroteka.game.View;
import igroteka.picture.Point;
import igroteka.picture.Role;
import igroteka.picture.Sketch;
import igroteka.text.Message;
import java.util.List;

/** Four right triangles on the board leave bare first the square on the hypotenuse, then the squares on the legs. */
record Pythagoras(int leg) implements Figure {
    private static final int SIDE = ChessboardFamily.SIDE;

    @Override
    public List<Tile> tiles() {
        int other = SIDE - leg;
        Polygon first = Polygon.of(0, 0, leg, 0, 0, other);
        Polygon second = Polygon.of(SIDE, 0, SIDE, leg, leg, 0);
        Polygon third = Polygon.of(SIDE, SIDE, other, SIDE, SIDE, leg);
        Polygon fourth = Polygon.of(0, SIDE, 0, other, other, SIDE);
        return List.of(
                new Tile(first, first.shifted(0, leg)),
                new Tile(second, second),
                new Tile(third, third.shifted(-other, 0)),
                new Tile(fourth, fourth.shifted(leg, -other)));
    }

    @Override
    public Polygon frame() {
        return Polygon.rectangle(0, 0, SIDE, SIDE);
    }

    @Override
    public Message rules() {
        return Message.of("chessboard.pythagoras-rules");
    }

    @Override
    public Message moral() {
        int other = SIDE - leg;
        return Message.of("chessboard.pythagoras-solved", leg * leg, other * other, leg * leg + other * other);
    }

    @Override
    public List<Overlay> overlays() {
        return List.of();
    }

    @Override
    public double edge(View<Bits, Integer> view) {
        return 0.06;
    }

    @Override
    public Sketch scenery(View<Bits, Integer> view, List<Polygon> places) {
        GridLayout layout = new GridLayout(Grid.square(SIDE), new Point(0, -SIDE));
        Sketch sketch = layout.squared(new Sketch(layout.board().grown(0.7)));
        sketch.write("a", new Point(leg / 2.0, 0.35), 0.5, Role.INK);
        sketch.write("b", new Point((SIDE + leg) / 2.0, 0.35), 0.5, Role.INK);
        sketch.write("a", new Point(SIDE + 0.35, -leg / 2.0), 0.5, Role.INK);
        sketch.write("b", new Point(SIDE + 0.35, -(SIDE + leg) / 2.0), 0.5, Role.INK);
        if (view.position().isEmpty()) {
            sketch.write("c²", frame().middle(), 1, Role.INK);
            sketch.write("c", new Point((SIDE + leg) / 2.0 - 0.25, -leg / 2.0 - 0.35), 0.5, Role.INK);
        } else if (places.equals(tiles().stream().map(Tile::after).toList())) {
            sketch.write("a²", new Point(leg / 2.0, -leg / 2.0), 1, Role.INK);
            sketch.write("b²", new Point((SIDE + leg) / 2.0, -(SIDE + leg) / 2.0), 1, Role.INK);
        }
        return sketch;
    }
}
