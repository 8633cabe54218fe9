package igroteka.ui.present;

import igroteka.picture.Picture;
import igroteka.picture.Point;
import igroteka.study.Chalk;
import igroteka.study.Classroom;
import igroteka.ui.board.BoardView;
import igroteka.ui.board.PictureView;
import igroteka.ui.kit.Look;
import javafx.scene.Cursor;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.StackPane;

/** A live board with a layer over it for the teacher's chalk and the letters of a vote. A touch acts as the mouse does. */
final class ClassBoard extends StackPane {
    /** What the mouse does on the board. */
    enum Hand {
        MOVE,
        PEN,
        ARROW,
        HIGHLIGHT,
        VOTE
    }

    private final Classroom<?, ?> room;
    private final BoardView board;
    private final PictureView layer;
    private Hand hand = Hand.MOVE;
    private String typed = "";

    ClassBoard(Classroom<?, ?> room, Look look) {
        this.room = room;
        board = new BoardView(room.session(), look);
        board.setFocusTraversable(false);
        layer = new PictureView(room.overlay(board.picture(), ""), look);
        layer.setOnMousePressed(event -> press(point(event)));
        layer.setOnMouseDragged(event -> {
            if (hand != Hand.VOTE) {
                room.chalk().extend(point(event));
                redraw();
            }
        });
        layer.setCursor(Cursor.CROSSHAIR);
        getChildren().addAll(board, layer);
        setMinSize(0, 0);
        hold(Hand.MOVE);
    }

    void hold(Hand chosen) {
        hand = chosen;
        layer.setMouseTransparent(hand == Hand.MOVE);
    }

    Picture picture() {
        return board.picture();
    }

    /** Rings the places of a move that is being typed. */
    void preview(String move) {
        typed = move;
        redraw();
    }

    void refresh() {
        board.refresh();
        redraw();
    }

    private void redraw() {
        layer.jumpTo(room.overlay(board.picture(), typed));
    }

    private Point point(MouseEvent event) {
        return layer.fit().toPicture(event.getX(), event.getY());
    }

    private void press(Point at) {
        if (hand != Hand.VOTE) {
            room.chalk().begin(Chalk.Tool.valueOf(hand.name()), at);
        } else if (!room.session().overlays().touch()) {
            board.picture().targetAt(at).ifPresent(target -> room.ballot().pick(target.pick()));
        }
        redraw();
    }
}
