/** The command line. Each command is a few lines over the packages below it; none of them knows a rule of any game. */
package igroteka.cli;
