/** The teacher's menu and what it opens: projection, lessons, printing, homework and a class's results. */
package igroteka.ui.teach;
