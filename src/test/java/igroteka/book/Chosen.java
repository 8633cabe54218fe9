package igroteka.book;

import igroteka.catalogue.Catalogue;
import igroteka.game.GameType;
import java.util.stream.Stream;

/** The part of the book that the whole-book tests cover: all of it, or with {@code -Dchapters=04} the files that begin so. */
public final class Chosen {
    private Chosen() {}

    public static Stream<Chapter> chapters(Book book) {
        return book.chapters().stream().filter(chapter -> chapter.id().startsWith(System.getProperty("chapters", "")));
    }

    /** Every game, or those that the chosen files use. */
    public static Stream<GameType> games(Book book) {
        return System.getProperty("chapters") == null
                ? Catalogue.games().stream()
                : diagrams(book)
                        .flatMap(diagram -> diagram.text(Key.GAME).stream())
                        .distinct()
                        .map(Catalogue::find);
    }

    public static Stream<Diagram> diagrams(Book book) {
        return chapters(book).flatMap(chapter -> chapter.diagrams().stream());
    }
}
