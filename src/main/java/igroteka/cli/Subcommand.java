package igroteka.cli;

import java.util.concurrent.Callable;
import picocli.CommandLine;

/** A command with access to the options that all commands share. */
abstract class Subcommand implements Callable<Integer> {
    @CommandLine.ParentCommand
    Root root;
}
