package igroteka.games.seabattle;

import igroteka.engine.geometry.Bits;

/** A move in a battle of two fleets. */
sealed interface Order permits Shift, Order.Signal, Order.Fire {
    /** The two buttons of the placing phase. */
    enum Signal implements Order {
        RANDOM,
        READY
    }

    /** One shot or a salvo. */
    record Fire(Bits squares) implements Order {}
}
