package igroteka.book;

import igroteka.text.BadInput;
import igroteka.text.Message;
import java.util.List;
import java.util.function.Supplier;

/** A line of one of the book's files, counted from 1. */
public record Place(String file, int line) {
    public Place down(int lines) {
        return new Place(file, line + lines);
    }

    /** A refusal that names this place. */
    public Fault fault(Message cause) {
        return new Fault(List.of(new Problem(this, cause)));
    }

    /** Does some reading, and lays any bad input at this place's door. */
    public <T> T blame(Supplier<T> reading) {
        try {
            return reading.get();
        } catch (BadInput e) {
            throw fault(e.reason());
        }
    }
}
