package igroteka.games.logic;

import igroteka.game.Composer;
import igroteka.game.Fields;
import igroteka.text.Message;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;

/** Heaps from which the mover wins: more of them, and larger, at each level. */
final class NimComposer implements Composer {
    @Override
    public List<Integer> scale() {
        return List.of(12, 20, 30, 45);
    }

    @Override
    public Draft propose(Random random, int level) {
        int count = 2 + level / 2 + random.nextInt(2);
        List<Integer> heaps = Stream.generate(() -> 1 + random.nextInt(5 + 2 * level))
                .limit(count)
                .sorted()
                .toList();
        return new Draft(
                Map.of(),
                Fields.write("heaps", heaps),
                "win",
                Message.of("logic.nim.task"),
                List.of(Message.of(count == 2 ? "logic.nim.hint-two" : "logic.nim.hint")));
    }
}
