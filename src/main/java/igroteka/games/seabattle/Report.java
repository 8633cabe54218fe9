package igroteka.games.seabattle;

import igroteka.engine.geometry.Bits;
import igroteka.text.Message;
import java.util.List;

/**
 * The answer to a salvo, which does not say where anything happened.
 *
 * @param hits the shots that struck ships still afloat; those that struck a ship and sank it count as one sinking
 */
record Report(Bits squares, int misses, int hits, int sunk) {
    static Report of(List<Ship> ships, Bits shotBefore, Bits salvo) {
        Bits shot = shotBefore.or(salvo);
        int misses = salvo.size();
        int hits = 0;
        int sunk = 0;
        for (Ship ship : ships) {
            int struck = ship.squares().and(salvo).size();
            misses -= struck;
            if (!shot.hasAll(ship.squares())) {
                hits += struck;
            } else if (struck > 0) {
                sunk++;
            }
        }
        return new Report(salvo, misses, hits, sunk);
    }

    /** How many of the shots struck something. */
    int struck() {
        return squares.size() - misses;
    }

    Message words() {
        return Message.of("seaduel.report", misses, hits, sunk);
    }
}
