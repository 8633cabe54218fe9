package igroteka.game;

import igroteka.engine.History;
import igroteka.text.Message;
import java.util.Optional;
import java.util.function.Function;

/**
 * A way to play that a chapter explains and the computer can follow: a mirror, a pairing.
 *
 * @param reply its move, or nothing where it does not apply and the computer must think for itself
 */
public record Strategy<P, M>(String name, Message label, Function<History<P, M>, Optional<M>> reply) {}
