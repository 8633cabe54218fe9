package igroteka.games.codes;

import igroteka.game.Fields;
import igroteka.game.Game;
import igroteka.game.GameType;
import igroteka.game.Option;
import igroteka.text.Message;
import java.util.List;
import java.util.function.BiFunction;
import java.util.stream.Stream;

/** Bulls and cows, and Mastermind, each in five forms. */
public final class CodesFamily {
    public static final List<GameType> GAMES = Stream.concat(
                    forms("bulls-and-cows", Look.NOTEBOOK, 10, false), forms("mastermind", Look.PEGS, 6, true))
            .toList();

    /** One way to play, with the ending of its name and the key of its title. */
    private record Form(String suffix, BiFunction<Codes, Look, Game<?, ?>> factory) {}

    private CodesFamily() {}

    private static Stream<GameType> forms(String name, Look look, int symbols, boolean repeats) {
        List<Option> options = List.of(
                new Option("length", "4", Message.of("codes.length"), Option.range(2, 4)),
                new Option("symbols", String.valueOf(symbols), look.say("symbols"), Option.range(4, 10)),
                Option.flag("repeats", repeats, Message.of("codes.repeats")));
        return Stream.of(
                        new Form("", Deduction::new),
                        new Form("-solo", (codes, style) -> new Contest(new ContestRules(codes, style, 1))),
                        new Form("-duel", (codes, style) -> new Contest(new ContestRules(codes, style, 2))),
                        new Form("-reverse", Interview::new),
                        new Form("-table", SplitTable::new))
                .map(form -> new GameType(
                        name + form.suffix(),
                        Message.of("codes.title" + form.suffix(), look.say("name")),
                        options,
                        fields -> form.factory().apply(codes(fields), look)));
    }

    private static Codes codes(Fields options) {
        return new Codes(
                options.number("length", 1, Code.LONGEST),
                options.number("symbols", 2, Code.DIGITS.length()),
                options.flag("repeats"));
    }
}
