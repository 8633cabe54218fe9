package igroteka.games.chess;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import igroteka.game.Typing;
import igroteka.text.BadInput;
import igroteka.text.Language;
import igroteka.text.Translator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ChessNotationTest {
    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "start|Nf3|g1f3",
                "start|Кf3|g1f3",
                "start|кf3|g1f3",
                "start|nf3|g1f3",
                "start|g1–f3|g1f3",
                "start|Кg1-f3!|g1f3",
                "start|Е2-Е4|e2e4",
                "start|е4|e2e4",
                "start|E4|e2e4",
                "start|e5|chess.cannot-reach",
                "start|e7e5|chess.white-to-move",
                "start|0-0|chess.castling-blocked",
                "start|привет|chess.unreadable",
                "start|+|chess.unreadable",
                "4k3/8/8/8/8/8/4p3/4K3 w|Кр:е2|e1e2",
                "4k3/8/8/8/8/8/4p3/4K3 w|Kpxe2|e1e2",
                "4k3/8/8/8/8/8/4p3/4K3 w|К:е2|chess.unreadable",
                "4k3/8/8/8/2p5/1P6/8/4KB2 w|bxc4|b3c4",
                "4k3/8/8/8/2p5/1P6/8/4KB2 w|Bxc4|f1c4",
                "4k3/8/8/8/2p5/1P6/8/4KB2 w|С:с4|f1c4",
                "4k3/8/8/8/2p5/1P6/8/4K3 w|Bxc4|chess.unreadable",
                "4k3/8/8/8/2p5/1P6/8/4K3 w|bc|b3c4",
                "4k3/8/8/8/8/8/8/1N2KN2 w|Nd2|game.ambiguous",
                "4k3/8/8/8/8/8/8/1N2KN2 w|Кbd2|b1d2",
                "7k/P7/8/8/8/8/8/K7 w|a8=N|a7a8n",
                "7k/P7/8/8/8/8/8/K7 w|a8Ф|a7a8q",
                "7k/P7/8/8/8/8/8/K7 w|a7a8|chess.choose-promotion",
                "4k3/8/8/8/8/8/8/R3K2R w KQ|O-O-O|e1c1",
                "4k3/8/8/8/8/8/8/R3K2R w KQ|e1h1|e1g1",
                "4k3/8/8/8/8/8/8/R3K2R w Q|e1g1|chess.castling-lost",
                "4r1k1/8/8/8/8/8/8/R3K2R w KQ|0-0|chess.castling-in-check",
                "5rk1/8/8/8/8/8/8/R3K2R w KQ|0-0|chess.castling-through-check",
                "4r1k1/8/8/8/8/8/4N3/4K3 w|Nc3|chess.pinned",
                "4r1k1/8/8/8/8/8/8/N3K3 w|Nb3|chess.in-check",
                "5rk1/8/8/8/8/8/8/4K3 w|Kf1|chess.into-check"
            })
    void aTypedMoveIsPlayedOrRefusedWithItsReason(String fen, String text, String result) {
        assertEquals(result, Boards.typed(Boards.CHESS, fen, text));
    }

    @Test
    void everyPieceCanBeTypedAsItIsShown() {
        Chess<Position> game = new Chess<>(
                new VariantRules(new Variant.Builder().promotion("QRBNACMGH").build()));
        Position position = game.readPosition("7k/1P4pp/8/8/8/8/PG1HACM1/RNBQK2R w K");
        for (Language language : Language.values()) {
            for (Move move : game.rules().moves(position)) {
                String shown = new Translator(language).say(game.moveName(position, move));
                assertEquals(move, Typing.legalMove(game, position, shown), shown);
            }
        }
    }

    @ParameterizedTest
    @CsvSource({
        "8/8 w, chess.fen-rows",
        "9/8/8/8/8/8/8/8, chess.fen-row",
        "Z7/8/8/8/8/8/8/8, chess.no-man",
        "8/8/8/8/8/8/8/8 x, chess.fen-field"
    })
    void aBadPositionIsRefusedWithItsCause(String fen, String cause) {
        assertEquals(
                cause,
                assertThrows(BadInput.class, () -> Boards.CHESS.readPosition(fen))
                        .reason()
                        .key());
    }
}
