package igroteka.ui.learner;

import igroteka.book.Diagram;
import igroteka.book.Link;
import igroteka.text.Names;
import igroteka.ui.kit.Controls;
import igroteka.ui.kit.Look;
import igroteka.ui.kit.Shell;
import igroteka.ui.reader.DiagramCards;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;

/** The strip that greets a returning learner with their name, their last board and one way on. */
public final class Welcome extends HBox {
    private static final double PICTURE_EMS = 4.2;

    public Welcome(Shell shell, Learners learners, Runnable dismiss) {
        Look look = shell.look();
        Diagram last = shell.course().last().orElseThrow();
        String lastBoard = look.say("learner.last-board", last.title());
        boolean staying = shell.course()
                .next(look.language())
                .filter(next -> next.diagram().equals(last))
                .isPresent();
        String story = staying ? advice(shell) : lastBoard + " " + advice(shell);
        VBox words = Controls.styled(
                new VBox(
                        Controls.styled(
                                new Label(learners.name()
                                        .map(name -> look.say("learner.welcome-name", name))
                                        .orElse(look.say("learner.welcome"))),
                                "title"),
                        Controls.styled(new Label(story), "quiet")),
                "words");
        getStyleClass().add("welcome");
        getChildren()
                .addAll(
                        Controls.pressable(
                                DiagramCards.thumbnail(last, look, look.em(PICTURE_EMS), look.em(PICTURE_EMS)),
                                lastBoard,
                                () -> shell.follow(Link.to(last))),
                        words,
                        proceed(shell),
                        Controls.spring(),
                        Controls.button(
                                look.say(learners.name().isPresent() ? "learner.not-me" : "learner.sign"),
                                learners::showNames,
                                "flat",
                                "not-me"),
                        Controls.icon(Feather.X, look.say("learner.dismiss"), dismiss, "flat", "dismiss"));
    }

    /** Where {@link #proceed} leads, and why. */
    static String advice(Shell shell) {
        Look look = shell.look();
        return shell.course()
                .next(look.language())
                .map(next -> look.say(
                        "learner.next-" + Names.of(next.reason()),
                        next.diagram().title()))
                .orElse(look.say("learner.all-solved"));
    }

    static Button proceed(Shell shell) {
        Button button = Controls.button(
                Feather.PLAY, shell.look().say("learner.proceed"), shell::proceed, "primary", "proceed");
        Controls.reveal(button, shell.course().next(shell.look().language()).isPresent());
        return button;
    }
}
