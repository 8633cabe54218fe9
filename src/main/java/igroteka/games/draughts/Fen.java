package igroteka.games.draughts;

import igroteka.text.BadInput;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Positions as {@code W:Wa1,Kh2:Bb6}. A column is listed under its owner, from the top down: {@code f6=wb}. */
final class Fen {
    private static final String COLOURS = "WB";
    private static final Pattern ITEM = Pattern.compile("([Kk]?)([^=-]+)(?:-([^=]+)|=([wbWB]+))?");

    private Fen() {}

    static String write(Squares squares, Position position) {
        StringBuilder text = new StringBuilder().append(COLOURS.charAt(position.mover()));
        Comparator<Integer> order =
                squares.numbered() ? Comparator.naturalOrder() : Comparator.comparing(squares::name);
        for (int colour : List.of(0, 1)) {
            text.append(':')
                    .append(COLOURS.charAt(colour))
                    .append(position.occupied()
                            .filter(square -> Position.colourOf(position.at(square)) == colour)
                            .boxed()
                            .sorted(order)
                            .map(square -> (Position.isKing(position.at(square)) ? "K" : "")
                                    + squares.name(square)
                                    + (position.column(square).length() > 1 ? "=" + position.column(square) : ""))
                            .collect(Collectors.joining(",")));
        }
        return text.toString();
    }

    static Position read(Variant variant, String text) {
        String[] parts = text.replaceAll("\\s|\\.$", "").split(":", -1);
        if (parts.length != 3 || parts[0].length() != 1 || colour(parts[1], text) == colour(parts[2], text)) {
            throw new BadInput("draughts.position-shape", text);
        }
        byte[] pieces = new byte[variant.squares().count()];
        Map<Integer, String> buried = new HashMap<>();
        for (String list : List.of(parts[1], parts[2])) {
            for (String item : list.substring(1).split(",", -1)) {
                if (!item.isEmpty()) {
                    place(variant, item, colour(list, text), pieces, buried);
                }
            }
        }
        return new Position(pieces, colour(parts[0], text), Map.copyOf(buried));
    }

    private static int colour(String part, String whole) {
        int colour = part.isEmpty() ? -1 : COLOURS.indexOf(Character.toUpperCase(part.charAt(0)));
        if (colour < 0) {
            throw new BadInput("draughts.position-shape", whole);
        }
        return colour;
    }

    /** Places one piece, one column, or a range of numbered squares such as {@code 31-50}. */
    private static void place(Variant variant, String item, int colour, byte[] pieces, Map<Integer, String> buried) {
        Matcher parts = ITEM.matcher(item);
        if (!parts.matches()) {
            throw new BadInput("draughts.no-square", item);
        }
        Squares squares = variant.squares();
        byte piece = Position.piece(colour, !parts.group(1).isEmpty());
        int first = squares.named(parts.group(2));
        int last = parts.group(3) == null ? first : squares.named(parts.group(3));
        String column = parts.group(4);
        if (column != null && (!variant.has(Switch.COLUMNS) || column.charAt(0) != Position.LETTERS.charAt(piece))) {
            throw new BadInput("draughts.bad-column", item);
        }
        if (column != null && column.length() > 1) {
            buried.put(first, column.substring(1));
        }
        for (int square = Math.min(first, last); square <= Math.max(first, last); square++) {
            if (pieces[square] != Position.EMPTY) {
                throw new BadInput("draughts.twice", squares.name(square));
            }
            if (!Position.isKing(piece) && squares.ranksToGo(square, colour) == 0) {
                throw new BadInput("draughts.uncrowned", squares.name(square));
            }
            pieces[square] = piece;
        }
    }
}
