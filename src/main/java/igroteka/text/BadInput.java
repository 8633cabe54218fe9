package igroteka.text;

import java.util.Collection;
import java.util.Optional;
import java.util.function.Supplier;

/** Something that a reader or an author wrote cannot be used, and here is why. */
public final class BadInput extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final transient Message reason;

    public BadInput(Message reason) {
        super(null, null, false, false);
        this.reason = reason;
    }

    public BadInput(String key, Object... arguments) {
        this(Message.of(key, arguments));
    }

    /** A name that is not among the valid ones; {@code key} says of what kind, and the nearest names are offered. */
    public static BadInput unknown(String key, String name, Collection<String> valid) {
        Message cause = Message.of(key, name);
        return valid.isEmpty() ? new BadInput(cause) : new BadInput("text.nearest", cause, Names.nearest(name, valid));
    }

    /** Throws; made for {@code rules.refusal(position, move).ifPresent(BadInput::refuse)}. */
    public static void refuse(Message reason) {
        throw new BadInput(reason);
    }

    /** What was read, or nothing if it could not be. */
    public static <T> Optional<T> ignoring(Supplier<T> reading) {
        try {
            return Optional.of(reading.get());
        } catch (BadInput e) {
            return Optional.empty();
        }
    }

    public Message reason() {
        return reason;
    }

    @Override
    public String getMessage() {
        return reason.key() + reason.arguments();
    }
}
