package igroteka.games.chessboard;

import igroteka.engine.geometry.Bits;
import igroteka.game.Overlay;
import igroteka.game.View;
import igroteka.picture.Role;
import igroteka.picture.Sketch;
import igroteka.text.Message;
import java.util.List;

/** What one dissection has of its own: its pieces with their two places, and all that is drawn round them. */
interface Figure {
    List<Role> COLOURS = List.of(Role.ORANGE, Role.BLUE, Role.GREEN, Role.VIOLET);

    record Tile(Polygon before, Polygon after) {}

    List<Tile> tiles();

    /** Where the pieces end up. */
    Polygon frame();

    Message rules();

    Message moral();

    List<Overlay> overlays();

    /** All but the pieces, which lie at the given places. */
    Sketch scenery(View<Bits, Integer> view, List<Polygon> places);

    /** How thick the edges of the pieces are drawn. */
    double edge(View<Bits, Integer> view);
}
