package igroteka.games.seabattle;

import igroteka.engine.Guessing;
import igroteka.engine.Outcome;
import igroteka.engine.Solo;
import igroteka.engine.geometry.Bits;
import igroteka.engine.solve.Aim;
import igroteka.engine.solve.Budget;
import igroteka.engine.solve.Prospect;
import igroteka.engine.solve.Shortcut;
import igroteka.text.Message;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Salvos at a small sea, to see how much their totals tell. No layout is chosen: every one that fits is kept. */
record Sounding(Sea sea, List<Layout> layouts, int shots)
        implements Guessing<Sounding.Log, Sounding.Salvo>,
                Shortcut<Sounding.Log, Sounding.Salvo>,
                Solo<Sounding.Log, Sounding.Salvo> {
    /** A position: the reports, and the layouts that would have given them. */
    record Log(List<Report> reports, List<Layout> layouts) {
        Bits shot() {
            return reports.stream().map(Report::squares).reduce(Bits.EMPTY, Bits::or);
        }
    }

    /** A move, with its report once there is one. */
    record Salvo(Bits squares, Optional<Report> report) {
        static Salvo at(Bits squares) {
            return new Salvo(squares, Optional.empty());
        }
    }

    Bits untried(Log log) {
        return sea.all().minus(log.shot());
    }

    int shotsDue(Log log) {
        return Math.min(shots, untried(log).size());
    }

    private static Map<Report, List<Layout>> split(Log log, Bits squares) {
        Bits shot = log.shot();
        return log.layouts().stream()
                .collect(Collectors.groupingBy(
                        layout -> Report.of(layout.ships(), shot, squares), LinkedHashMap::new, Collectors.toList()));
    }

    @Override
    public Log start() {
        return new Log(List.of(), layouts);
    }

    @Override
    public Optional<Outcome> outcome(Log log) {
        if (log.layouts().size() == 1) {
            return Optional.of(
                    Outcome.solved(Message.of("seasearch.sounded", log.reports().size())));
        }
        return shotsDue(log) == 0 ? Optional.of(Outcome.failed(Message.of("seasearch.no-shells"))) : Optional.empty();
    }

    @Override
    public List<Salvo> moves(Log log) {
        return choices(untried(log), shotsDue(log)).map(Salvo::at).toList();
    }

    private static Stream<Bits> choices(Bits squares, int count) {
        return count == 0
                ? Stream.of(Bits.EMPTY)
                : squares.stream()
                        .boxed()
                        .flatMap(last -> choices(squares.and(Bits.below(last)), count - 1)
                                .map(rest -> rest.with(last)));
    }

    @Override
    public List<Salvo> answers(Log log, Salvo salvo) {
        return salvo.report().isPresent()
                ? List.of(salvo)
                : split(log, salvo.squares()).entrySet().stream()
                        .sorted(Comparator.comparingInt(part -> -part.getValue().size()))
                        .map(part -> new Salvo(salvo.squares(), Optional.of(part.getKey())))
                        .toList();
    }

    @Override
    public Salvo question(Salvo salvo) {
        return Salvo.at(salvo.squares());
    }

    @Override
    public Optional<Message> refusal(Log log, Salvo salvo) {
        if (salvo.squares().meets(log.shot())) {
            return Optional.of(
                    Message.of("seabattle.repeated", sea.names(salvo.squares().and(log.shot()))));
        }
        return salvo.squares().size() == shotsDue(log)
                ? salvo.report()
                        .filter(report -> !split(log, salvo.squares()).containsKey(report))
                        .map(report -> Message.of("seabattle.no-layout"))
                : Optional.of(Message.of("seaduel.shots-due", shotsDue(log)));
    }

    @Override
    public Log play(Log log, Salvo salvo) {
        Report report = salvo.report().orElseThrow();
        return new Log(
                Stream.concat(log.reports().stream(), Stream.of(report)).toList(),
                split(log, salvo.squares()).getOrDefault(report, List.of()));
    }

    /** There is no quicker way than the generic search, but a position with so many salvos to try is a dear node. */
    @Override
    public Optional<Prospect<Salvo>> prospect(Log log, Aim aim, int moves, Budget budget) {
        budget.spend(log.layouts().size()
                + (moves == 0 ? 0 : (long) Math.pow(untried(log).size(), shots) / shots));
        return Optional.empty();
    }
}
