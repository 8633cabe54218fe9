package igroteka.games.logic;

import igroteka.engine.geometry.Cell;
import igroteka.engine.geometry.Grid;
import igroteka.engine.geometry.Offset;
import igroteka.picture.Sprite;
import igroteka.picture.art.ChessMan;
import igroteka.text.Message;
import igroteka.text.Names;
import java.util.List;

/** A piece that may only go towards the top right corner. */
record Runner(ChessMan man, boolean rides, List<Offset> steps) {
    static final Runner QUEEN = of(ChessMan.QUEEN, true, new Offset(1, 1), new Offset(0, 1), new Offset(1, 0));
    static final Runner ROOK = of(ChessMan.ROOK, true, new Offset(0, 1), new Offset(1, 0));
    static final Runner KING = of(ChessMan.KING, false, new Offset(1, 1), new Offset(0, 1), new Offset(1, 0));
    static final Runner KNIGHT =
            of(ChessMan.KNIGHT, false, new Offset(1, 2), new Offset(2, 1), new Offset(2, -1), new Offset(-1, 2));

    private static Runner of(ChessMan man, boolean rides, Offset... steps) {
        return new Runner(man, rides, List.of(steps));
    }

    Sprite sprite() {
        return man.white();
    }

    List<Cell> reach(Grid grid, Cell from) {
        return rides
                ? steps.stream().flatMap(step -> grid.ray(from, step).stream()).toList()
                : grid.around(from, steps);
    }

    Message rule() {
        return Message.of("logic.corner.moves-" + Names.of(man));
    }
}
