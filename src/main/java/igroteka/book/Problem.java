package igroteka.book;

import igroteka.text.Message;

/** Something wrong in a book, and where. */
public record Problem(Place place, Message cause) {
    /** The file, the line and the cause in one line. */
    public Message message() {
        return Message.of("book.problem", place.file(), place.line(), cause);
    }
}
