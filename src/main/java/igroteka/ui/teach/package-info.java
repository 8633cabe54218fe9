/** The teacher's menu and what it opens: projection and lessons. */
package igroteka.ui.teach;
