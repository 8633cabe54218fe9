package igroteka.games.seabattle;

import java.util.Optional;

/** A move: a square, by its number in the grid, and the answer once there is one. */
record Shot(int square, Optional<Answer> answer) {
    static Shot at(int square) {
        return new Shot(square, Optional.empty());
    }

    Shot answered(Answer given) {
        return new Shot(square, Optional.of(given));
    }
}
