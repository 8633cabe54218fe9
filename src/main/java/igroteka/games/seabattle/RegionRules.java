package igroteka.games.seabattle;

import igroteka.engine.Concealed;
import igroteka.engine.Dealt;
import igroteka.engine.Outcome;
import igroteka.engine.Solo;
import igroteka.engine.geometry.Bits;
import igroteka.engine.geometry.Grid;
import igroteka.engine.geometry.Offset;
import igroteka.text.Message;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Collectors;

/** Finding a secret cut of the board into four parts by asking about 2×2 blocks. An open cut is only asked about. */
record RegionRules(Grid grid, boolean open)
        implements Concealed<RegionRules.Survey, RegionRules.Step>,
                Dealt<RegionRules.Survey, RegionRules.Step>,
                Solo<RegionRules.Survey, RegionRules.Step> {
    /**
     * A position.
     *
     * @param answers by the bottom left square of the block
     * @param map the seeker's own drawing of the cut
     * @param brush the part that a click on a square paints
     */
    record Survey(Cut secret, Map<Integer, String> answers, Cut map, int brush) {}

    enum Kind {
        ASK,
        BRUSH,
        PAINT
    }

    /** A move: a question about a block, a choice of a part, or a square painted. */
    record Step(Kind kind, int number) {}

    /** The bottom left squares of all the blocks. */
    Bits blocks() {
        return grid.bits(grid.cells().stream()
                .filter(cell -> grid.contains(cell.plus(new Offset(1, 1))))
                .toList());
    }

    Survey survey(Cut secret, Bits asked, Cut map, int brush) {
        return new Survey(
                secret,
                asked.stream()
                        .boxed()
                        .collect(Collectors.toUnmodifiableMap(block -> block, block -> secret.answer(grid, block))),
                map,
                brush);
    }

    static Bits asked(Survey survey) {
        return Bits.of(survey.answers().keySet().stream().mapToInt(Integer::intValue));
    }

    @Override
    public Survey start() {
        return survey(Cut.quarters(grid), Bits.EMPTY, Cut.blank(grid), 1);
    }

    @Override
    public Survey deal(Survey start, long seed) {
        return open ? start : survey(Cut.random(grid, new Random(seed)), Bits.EMPTY, Cut.blank(grid), 1);
    }

    @Override
    public Survey seenBy(Survey survey, int player) {
        return open ? survey : new Survey(Cut.blank(grid), survey.answers(), survey.map(), survey.brush());
    }

    /** Two cuts may answer every question alike, so any that does counts. */
    @Override
    public Optional<Outcome> outcome(Survey survey) {
        boolean found = !open
                && survey.map().legal(grid)
                && blocks().stream()
                        .allMatch(block -> survey.map()
                                .answer(grid, block)
                                .equals(survey.secret().answer(grid, block)));
        return found
                ? Optional.of(Outcome.solved(
                        Message.of("regions.found", survey.answers().size())))
                : Optional.empty();
    }

    @Override
    public Optional<Message> refusal(Survey survey, Step step) {
        if (step.kind() != Kind.ASK) {
            return open ? Optional.of(Message.of("regions.only-ask")) : Optional.empty();
        }
        return blocks().has(step.number())
                ? Optional.ofNullable(survey.answers().get(step.number()))
                        .map(answer -> Message.of("regions.asked", answer))
                : Optional.of(Message.of("regions.off-board"));
    }

    @Override
    public Survey play(Survey survey, Step step) {
        int number = step.number();
        Cut map = survey.map();
        return switch (step.kind()) {
            case BRUSH -> new Survey(survey.secret(), survey.answers(), map, number);
            case PAINT ->
                new Survey(
                        survey.secret(),
                        survey.answers(),
                        map.with(number, map.at(number) == survey.brush() ? 0 : survey.brush()),
                        survey.brush());
            case ASK -> survey(survey.secret(), asked(survey).with(number), filled(survey, number), survey.brush());
        };
    }

    /** Four equal numbers leave no doubt, so such a block is painted for the seeker. */
    private Cut filled(Survey survey, int block) {
        Cut map = survey.map();
        if (Cut.block(grid, block).map(survey.secret()::at).distinct().count() == 1) {
            for (int square : Cut.block(grid, block).toArray()) {
                map = map.with(square, survey.secret().at(block));
            }
        }
        return map;
    }
}
