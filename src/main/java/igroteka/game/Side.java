package igroteka.game;

import igroteka.text.Message;
import java.util.List;

/**
 * A player.
 *
 * @param name what an author writes after {@code side:}
 */
public record Side(String name, Message label) {
    private static final List<String> ORDINALS = List.of("first", "second", "third", "fourth");

    public static List<Side> numbered(int players) {
        return ORDINALS.subList(0, players).stream()
                .map(name -> new Side(name, Message.of("game.side." + name)))
                .toList();
    }
}
