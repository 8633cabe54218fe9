package igroteka.ui;

import javafx.application.Application;
import javafx.stage.Stage;

/** Hands a web address that the reader has clicked to the system's browser. */
final class Browser {
    private Browser() {}

    static void open(String address) {
        new Application() {
            @Override
            public void start(Stage unused) {
                getHostServices().showDocument(address);
            }
        }.start(new Stage());
    }
}
