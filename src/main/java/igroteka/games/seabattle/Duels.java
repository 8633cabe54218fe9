package igroteka.games.seabattle;

import igroteka.engine.geometry.Bits;
import igroteka.engine.geometry.Grid;
import igroteka.game.Fields;
import igroteka.game.GameType;
import igroteka.game.Option;
import igroteka.text.BadInput;
import igroteka.text.Message;
import igroteka.text.Names;
import java.util.List;
import java.util.stream.Stream;

/** The battles of two real fleets, as the catalogue lists them. */
final class Duels {
    private static final String CLASSIC = "4,3,3,2,2,2,1,1,1,1";
    private static final String BENT = "t,l,v,2,1,1";
    private static final String BY_SHIPS = "ships";
    private static final String NO_COAST = "none";
    private static final int MOST_UNITS = 30;

    static final GameType CLASSIC_GAME = type("sea-battle-classic", "seaduel.title", "10x10", CLASSIC, "1", NO_COAST);
    static final GameType SALVO = type("sea-battle-salvo", "seaduel.title-salvo", "10x10", CLASSIC, "3", NO_COAST);
    static final GameType SEA_AND_LAND = type(
            "sea-and-land",
            "seaduel.title-land",
            "20x15",
            CLASSIC + ",o,o,s,s,t,t,l,l,v,v",
            "1",
            "10,11,11,12,13,13,12,11,10,10,10,11,11,12,12");

    private Duels() {}

    private static GameType type(String name, String title, String size, String fleet, String salvo, String coast) {
        boolean atSea = coast.equals(NO_COAST);
        return new GameType(
                name,
                Message.of(title),
                List.of(
                        Option.size(size, atSea ? List.of("8x8", size) : List.of(size)),
                        new Option(
                                "fleet",
                                fleet,
                                Message.of("seabattle.fleet"),
                                atSea ? List.of(fleet, "3,2,2,1,1,1", BENT) : List.of(fleet)),
                        new Option("salvo", salvo, Message.of("seaduel.salvo"), List.of("1", "2", "3", "5", BY_SHIPS)),
                        new Option("coast", coast, Message.of("seaduel.coast"), List.of(coast))),
                Duels::game);
    }

    private static DuelGame game(Fields options) {
        Sea sea = new Sea(options.size("size", 4, Sea.WIDEST));
        int salvo = options.text("salvo").equals(BY_SHIPS) ? DuelRules.BY_SHIPS : options.number("salvo", 1, 10);
        return new DuelGame(
                new DuelRules(new Theatre(sea, land(sea.grid(), options), units(options.text("fleet"))), salvo));
    }

    static List<Unit> units(String names) {
        List<Unit> units = Stream.of(names.split(",", -1)).map(Unit::parse).toList();
        if (units.size() > MOST_UNITS) {
            throw new BadInput("seaduel.too-many-units", MOST_UNITS);
        }
        return units;
    }

    /** A coast is the number of squares of sea at the left of each row, from the top. */
    private static Bits land(Grid grid, Fields options) {
        if (options.text("coast").equals(NO_COAST)) {
            return Bits.EMPTY;
        }
        List<Integer> widths = options.list("coast").stream()
                .map(width -> Names.number("coast", width, 0, grid.columns()))
                .toList();
        if (widths.size() != grid.rows()) {
            throw new BadInput("seaduel.coast-rows", grid.rows());
        }
        return grid.bits(grid.cells().stream()
                .filter(cell -> cell.column() >= widths.get(grid.rows() - 1 - cell.row()))
                .toList());
    }
}
