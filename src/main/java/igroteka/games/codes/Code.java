package igroteka.games.codes;

import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * A secret or a question. Symbols are numbered from zero and written 1 to 9 and then 0.
 *
 * @param places four bits for the symbol in each place, the first place lowest
 * @param bag one bit for each copy of each symbol, so that two bags share a bit for every bull or cow
 */
record Code(int length, int places, long bag) {
    static final int LONGEST = 5;
    static final String DIGITS = "1234567890";

    static Code of(int... symbols) {
        int places = 0;
        long bag = 0;
        for (int place = 0; place < symbols.length; place++) {
            places |= symbols[place] << (4 * place);
            long copy = 1L << (LONGEST * symbols[place]);
            while ((bag & copy) != 0) {
                copy <<= 1;
            }
            bag |= copy;
        }
        return new Code(symbols.length, places, bag);
    }

    static Code ofDigits(String digits) {
        return of(digits.chars().map(DIGITS::indexOf).toArray());
    }

    static String digit(int symbol) {
        return DIGITS.substring(symbol, symbol + 1);
    }

    int at(int place) {
        return (places >> (4 * place)) & 15;
    }

    IntStream symbols() {
        return IntStream.range(0, length).map(this::at);
    }

    Answer answer(Code question) {
        return Answer.numbered(answerNumber(question));
    }

    /** The {@link Answer#number} of the answer, for loops that ask millions of questions. */
    int answerNumber(Code question) {
        int differ = places ^ question.places;
        differ |= differ >> 2;
        int bulls = length - Integer.bitCount((differ | (differ >> 1)) & 0x11111);
        return bulls * LONGEST + Long.bitCount(bag & question.bag);
    }

    /** The {@link #places} of this code with two symbols exchanged. */
    int placesAfterSwap(int one, int other) {
        int swapped = places;
        for (int place = 0; place < length; place++) {
            if (at(place) == one || at(place) == other) {
                swapped ^= (one ^ other) << (4 * place);
            }
        }
        return swapped;
    }

    @Override
    public String toString() {
        return symbols().mapToObj(Code::digit).collect(Collectors.joining());
    }
}
