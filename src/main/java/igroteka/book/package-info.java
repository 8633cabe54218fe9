/**
 * Markdown files as chapters and diagrams. Reading a book only takes its text apart; a diagram meets its game when it
 * is first needed, in {@link igroteka.book.Setup}, so a long book opens as fast as a short one.
 */
package igroteka.book;
