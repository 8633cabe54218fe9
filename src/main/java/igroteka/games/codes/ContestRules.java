package igroteka.games.codes;

import igroteka.engine.Concealed;
import igroteka.engine.Dealt;
import igroteka.engine.Outcome;
import igroteka.engine.guess.Candidates;
import igroteka.engine.guess.Clue;
import igroteka.engine.opponent.Instinct;
import igroteka.engine.opponent.Level;
import igroteka.engine.solve.Budget;
import igroteka.text.Message;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.random.RandomGenerator;

/**
 * Guessing a real secret in at most ten questions. A lone player's secret is dealt. Two players first think of one for
 * each other, then ask in turn; the second always gets as many questions as the first.
 */
record ContestRules(Codes codes, Look look, int players)
        implements Concealed<Match, Code>, Dealt<Match, Code>, Instinct<Match, Code> {
    /** The weakest opponent remembers only so many of its latest answers. */
    private static final int SHORT_MEMORY = 2;

    @Override
    public Match start() {
        Match.Seat empty = new Match.Seat(Optional.empty(), codes.blank());
        return deal(new Match(Collections.nCopies(players, empty), 0), 0);
    }

    @Override
    public Match deal(Match start, long seed) {
        Notes notes = start.notes(0);
        return players > 1
                ? start
                : start.with(0, new Match.Seat(Optional.of(any(notes.secrets(), new Random(seed))), notes), 1);
    }

    private static Code any(List<Code> codes, RandomGenerator random) {
        return codes.get(random.nextInt(codes.size()));
    }

    @Override
    public int mover(Match match) {
        if (match.choosing()) {
            return match.chosen();
        }
        return match.notes(0).asked() > match.notes(players - 1).asked() ? 1 : 0;
    }

    @Override
    public Optional<Outcome> outcome(Match match) {
        Notes first = match.notes(0);
        Notes last = match.notes(players - 1);
        if (first.asked() > last.asked() || !first.cracked() && !last.cracked() && first.asked() < Page.ROWS) {
            return Optional.empty();
        }
        if (players == 1) {
            return Optional.of(
                    first.cracked()
                            ? Outcome.solved(look.cracked(first))
                            : Outcome.failed(Message.of(
                                    "codes.out-of-rows",
                                    match.seats()
                                            .get(0)
                                            .secret()
                                            .map(Code::toString)
                                            .orElse("?"))));
        }
        if (first.cracked() == last.cracked()) {
            return Optional.of(Outcome.draw(Message.of(first.cracked() ? "codes.both" : "codes.neither")));
        }
        return Optional.of(Outcome.win(first.cracked() ? 0 : 1, look.cracked(first.cracked() ? first : last)));
    }

    @Override
    public Optional<Message> refusal(Match match, Code code) {
        return Optional.empty();
    }

    @Override
    public Match play(Match match, Code code) {
        int mover = mover(match);
        if (match.choosing()) {
            return match.with(1 - mover, new Match.Seat(Optional.of(code), codes.blank()), match.chosen() + 1);
        }
        Match.Seat seat = match.seats().get(mover);
        Notes notes = seat.notes().with(code, seat.secret().orElseThrow().answer(code));
        return match.with(mover, new Match.Seat(seat.secret(), notes), match.chosen());
    }

    @Override
    public Match seenBy(Match match, int player) {
        return outcome(match).isPresent()
                ? match
                : match.with(player, new Match.Seat(Optional.empty(), match.notes(player)), match.chosen());
    }

    @Override
    public Optional<Code> choose(Match view, Level level, RandomGenerator random, Budget budget) {
        if (view.choosing()) {
            return Optional.of(any(codes.all(), random));
        }
        Notes notes = view.notes(mover(view));
        return Optional.of(
                switch (level) {
                    case EASY -> any(halfRemembered(notes), random);
                    case MEDIUM -> any(notes.secrets(), random);
                    case HARD -> Questions.best(codes, notes);
                });
    }

    private List<Code> halfRemembered(Notes notes) {
        Candidates<Code, Code, Answer> fitting = codes.blank().candidates();
        for (Clue<Code, Answer> clue :
                notes.clues().subList(Math.max(0, notes.asked() - SHORT_MEMORY), notes.asked())) {
            fitting = fitting.after(clue);
        }
        return fitting.secrets().stream()
                .filter(code ->
                        notes.clues().stream().noneMatch(clue -> clue.question().equals(code)))
                .toList();
    }
}
