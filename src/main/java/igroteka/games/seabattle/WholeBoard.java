package igroteka.games.seabattle;

import igroteka.engine.geometry.Bits;
import igroteka.engine.geometry.Size;
import igroteka.game.Fields;
import igroteka.picture.Inscription;
import igroteka.picture.Point;
import igroteka.picture.Role;
import igroteka.picture.Sketch;
import igroteka.text.BadInput;
import igroteka.text.Message;
import java.util.List;
import java.util.stream.Stream;

/** A full-sized board late in a game, written as {@code sunk=ж2-ж5,к9-к10 afloat=а6 misses=а9,б9}. */
record WholeBoard(Sea sea, List<Ship> sunk, List<Ship> afloat, Bits misses) {
    static WholeBoard parse(String text) {
        Sea sea = new Sea(new Size(Sea.LARGEST, Sea.LARGEST));
        Fields fields = Fields.parse(text, "sunk", "afloat", "misses");
        WholeBoard board = new WholeBoard(
                sea,
                fields.list("sunk").stream().map(sea::ship).toList(),
                fields.list("afloat").stream().map(sea::ship).toList(),
                sea.grid().bits(fields.cells("misses", sea.grid())));
        Bits taken = board.misses;
        for (Ship ship : board.ships()) {
            if (taken.meets(ship.squares())) {
                throw new BadInput("seabattle.crowded", sea.name(ship));
            }
            taken = taken.or(ship.zone());
        }
        return board;
    }

    List<Ship> ships() {
        return Stream.concat(sunk.stream(), afloat.stream()).toList();
    }

    Chart chart() {
        return new Chart(misses, Bits.EMPTY, new Layout(sunk).squares());
    }

    void draw(Sketch sketch, Point corner, Message title) {
        Sheet sheet =
                new Sheet(sea, corner, sketch).paper().coordinates(0.62, 0.05).chart(chart());
        afloat.forEach(sheet::ship);
        sketch.add(new Inscription(title, corner.plus(Sea.LARGEST / 2.0, -0.75), 0.8, Role.PEN).inBold());
    }
}
