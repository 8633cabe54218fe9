package igroteka.games.seabattle;

import igroteka.text.Message;
import igroteka.text.Names;

/** What a shot is told. */
enum Answer {
    MISS,
    HIT,
    SUNK;

    Message label() {
        return Message.of("seabattle.answer." + Names.of(this));
    }
}
