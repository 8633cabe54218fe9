/** The teacher's menu and what it opens: projection, lessons and printing. */
package igroteka.ui.teach;
