/** The screens about one learner: the greeting, the choice of a name, the progress page and the replay of an attempt. */
package igroteka.ui.learner;
