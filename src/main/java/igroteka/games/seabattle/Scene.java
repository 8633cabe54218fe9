package igroteka.games.seabattle;

import igroteka.engine.geometry.Bits;
import igroteka.engine.geometry.Cell;
import igroteka.picture.Box;
import igroteka.picture.Point;
import igroteka.picture.Sketch;
import igroteka.text.BadInput;
import igroteka.text.Message;

/** The two boards of the game that an ending comes from. The board in play is the corner of the enemy's at а1. */
record Scene(WholeBoard own, WholeBoard enemy) {
    private static final double GAP = 1.7;

    /** Refuses an enemy's board with marks on the part that is still to be played. */
    static Scene round(Sea sea, WholeBoard own, WholeBoard enemy) {
        Bits marked = enemy.sea().zone(new Layout(enemy.ships()).squares()).or(enemy.misses());
        for (Cell cell : enemy.sea().grid().cells(marked)) {
            if (sea.grid().contains(cell)) {
                throw new BadInput("seabattle.not-untouched", sea.grid().name(cell));
            }
        }
        return new Scene(own, enemy);
    }

    /** Both boards, placed so that the board in play has its top left corner at the origin. */
    Sketch sketch(Sea sea) {
        Point enemyCorner = new Point(0, sea.grid().rows() - Sea.LARGEST);
        Point ownCorner = enemyCorner.plus(-Sea.LARGEST - GAP, 0);
        Sketch sketch = new Sketch(
                Box.spanning(ownCorner.plus(-1.1, -1.5), enemyCorner.plus(Sea.LARGEST + 0.3, Sea.LARGEST + 1)));
        own.draw(sketch, ownCorner, Message.of("seabattle.own-board"));
        enemy.draw(sketch, enemyCorner, Message.of("seabattle.enemy-board"));
        return sketch;
    }
}
