package igroteka.game;

import igroteka.text.BadInput;
import igroteka.text.Message;
import igroteka.text.Names;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/**
 * A game as the catalogue lists it.
 *
 * @param name what an author writes after {@code game:}
 * @param factory makes the game from a value for every option, and refuses values that it cannot use
 */
public record GameType(String name, Message title, List<Option> options, Function<Fields, Game<?, ?>> factory) {
    /** The game under the given rules, with the standard value for each that is left out. */
    public Game<?, ?> create(Map<String, String> rules) {
        Map<String, String> values = standardRules();
        rules.forEach((option, value) -> values.put(option(option).name(), value));
        return factory.apply(new Fields(values));
    }

    public Map<String, String> standardRules() {
        Map<String, String> rules = new LinkedHashMap<>();
        options.forEach(option -> rules.put(option.name(), option.standard()));
        return rules;
    }

    public Option option(String optionName) {
        return options.stream()
                .filter(option -> option.name().equals(Names.fold(optionName)))
                .findFirst()
                .orElseThrow(() -> BadInput.unknown(
                        "game.no-rule", optionName, standardRules().keySet()));
    }
}
