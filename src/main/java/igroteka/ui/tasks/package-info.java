/** The book's puzzles as cards to filter and pick from, and new exercises made on request. */
package igroteka.ui.tasks;
